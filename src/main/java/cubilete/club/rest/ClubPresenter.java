package cubilete.club.rest;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.club.Club;
import cubilete.club.ClubRules;
import cubilete.club.MemberNames;
import cubilete.club.game.ClubGame;
import cubilete.club.lifecycle.ClubService;
import cubilete.club.log.ClubEventView;
import cubilete.engine.BotLevel;
import cubilete.engine.Status;
import cubilete.game.GameReport;
import cubilete.game.GameTypes;
import cubilete.platform.json.Json;
import cubilete.platform.json.Page;
import cubilete.platform.json.Presentation;
import cubilete.platform.retry.Answer;
import cubilete.text.Message;
import cubilete.text.Words;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renders a club, and its list of games. */
@Singleton
public class ClubPresenter {
    private record ShownPlayer(
            String name,
            @Nullable UUID member,
            @Nullable BotLevel bot,
            boolean resigned,
            @Nullable Integer total,
            @Nullable Integer position) {}

    private record ShownTurn(
            String player, UUID member, @Nullable String deadline) {}

    private record ShownGame(
            UUID id,
            String game,
            Status status,
            boolean rated,
            boolean open,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean declined,
            List<ShownPlayer> players,
            List<String> invited,
            @Nullable ShownTurn turn,
            List<String> winners,
            String createdAt,
            @Nullable String finishedAt) {}

    private final GameTypes types;

    ClubPresenter(GameTypes types) {
        this.types = types;
    }

    public Answer club(Club club, Presentation how) {
        return Answers.of(how, json(club), lines(club));
    }

    /** For one who may not read it. */
    public Answer name(Club club, Presentation how) {
        return Answers.of(
                how,
                Json.object().put("id", club.id.toString()).put("name", club.name),
                language -> club.name + "\n" + language.say("club.view.private") + "\n");
    }

    public Answer founded(ClubService.Founded founded, Presentation how) {
        var club = founded.club();
        var member = new MemberPresenter.Shown(
                founded.founder().member(), true, founded.founder().token());
        var lines = Stream.concat(lines(club).stream(), member.lines().stream()).toList();
        return Answers.at("/clubs/" + club.id, Answers.of(how, json(club).putPOJO("member", member), lines));
    }

    public Answer games(Page<ClubGame> page, MemberNames names, Presentation how) {
        return Answers.page(
                how,
                "games",
                page.map(game -> show(game, names)),
                "club.view.games",
                3,
                (game, language) -> Answers.cells(
                        game.players().stream().map(ShownPlayer::name).collect(joining(", ")),
                        state(game),
                        "/" + game.game() + "/" + game.id()));
    }

    private ObjectNode json(Club club) {
        var json = Json.object()
                .put("id", club.id.toString())
                .put("name", club.name)
                .put("join", Words.of(club.joining))
                .put("read", Words.of(club.reading));
        types.all()
                .forEach(type ->
                        json.withObjectProperty("rules").set(type.name(), ClubRules.inFull(type, club.rules())));
        return json.put("memberCount", club.memberCount)
                .put("lastSeq", club.lastSeq)
                .put("createdAt", club.createdAt.toString());
    }

    private static List<Message> lines(Club club) {
        var lines = List.of(
                Message.of("club.view.club", "name", club.name, "count", club.memberCount),
                Message.of(
                        club.joining == Club.Joining.OPEN ? "club.view.open" : "club.view.closed",
                        "path",
                        "/clubs/" + club.id),
                Message.of("club.view.private"));
        return lines.subList(0, club.reading == Club.Reading.MEMBERS ? 3 : 2);
    }

    private ShownGame show(ClubGame game, MemberNames names) {
        var summary = game.summary();
        var toPlay = summary.toPlay();
        return new ShownGame(
                game.id,
                game.kind,
                summary.status(),
                summary.rated(),
                summary.open(),
                summary.declined(),
                IntStream.range(0, summary.players().size())
                        .mapToObj(seat -> show(summary, seat, names))
                        .toList(),
                names.of(summary.invited()),
                toPlay == null ? null : new ShownTurn(names.of(toPlay), toPlay, text(summary.deadline())),
                summary.players().stream()
                        .filter(GameReport.Seat::won)
                        .map(names::of)
                        .toList(),
                game.createdAt.toString(),
                text(game.finishedAt));
    }

    private ShownPlayer show(GameReport.Summary game, int at, MemberNames names) {
        var seat = game.players().get(at);
        boolean hasTotal =
                game.status() == Status.FINISHED && types.require(game.kind()).hasTotals();
        return new ShownPlayer(
                names.of(seat),
                seat.member(),
                seat.bot(),
                seat.resigned(),
                hasTotal ? seat.points() : null,
                game.scores() == null ? null : game.scores().get(at));
    }

    private static Message state(ShownGame game) {
        if (game.turn() != null) {
            return Message.of("table.to-play", "player", game.turn().player());
        } else if (game.status() == Status.WAITING) {
            return game.invited().isEmpty()
                    ? Message.of("table.waiting")
                    : Message.of("view.invited", "players", game.invited());
        }
        return ClubEventView.outcome(game.winners());
    }

    private static @Nullable String text(@Nullable Instant time) {
        return time == null ? null : time.toString();
    }
}
