package cubilete.service;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import cubilete.dice.Seed;
import cubilete.json.Json;
import cubilete.store.ReplyRow;
import cubilete.store.Write;
import cubilete.table.Command;
import cubilete.table.Computer;
import cubilete.table.Event;
import cubilete.table.Game;
import cubilete.table.Level;
import cubilete.table.Play;
import cubilete.table.Player;
import cubilete.work.Workshop;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One attempt to change a game. Nothing is stored until the {@link Ledger} saves it, so a refusal just drops it.
 *
 * @param <G> the game
 */
public final class Change<G extends Game<G>> {

    /** Past this many events a request needs one of the few places for long ones, so that together they fit the heap. */
    private static final int LONG_REQUEST = 1_000;

    private final Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    private final Match<G> before;
    private final Caller caller;
    private final Actor actor;
    private final Workshop.Place place;
    private final Computer<G> computer;
    private final Play<G> play;
    private final Map<String, String> tokens = new LinkedHashMap<>();
    private final List<String> events = new ArrayList<>();
    private Seats seats;
    private @Nullable Change<G> rematch;

    Change(Match<G> before, Caller caller, Actor actor, Workshop.Place place) {
        this.before = before;
        this.caller = caller;
        this.actor = actor;
        this.place = place;
        computer = before.kind().computer();
        play = new Play<>(before.game(), before.version(), before.seed(), this::choose);
        seats = before.seats();
    }

    public G game() {
        return play.game();
    }

    /** The player to act for: the one named, or with seats the token's. */
    public @Nullable String playsAs(@Nullable String named) {
        return actor.playsAs(named);
    }

    /** Returns what the command caused. */
    public List<Play.Moment<G>> apply(Command command) {
        makeRoomFor(play.version() - before.version());
        return play.apply(command);
    }

    public Answer move(Command.Move move) {
        apply(move);
        return answer();
    }

    /** The game, with the events that this change caused. */
    public Answer answer() {
        return caller.wantsText() ? answerText(text()) : answerJson(json());
    }

    public Answer answerText(String text) {
        return new Answer(play.version(), location(), true, text);
    }

    public Answer answerJson(ObjectNode json) {
        return new Answer(play.version(), location(), false, Json.write(json));
    }

    public ObjectNode json() {
        var json = GameView.json(after());
        tokens.forEach((name, token) -> json.withObjectProperty("tokens").put(name, token));
        var caused = json.put("message", message()).putArray("events");
        events().forEach(event -> caused.addRawValue(new RawValue(event)));
        return json;
    }

    /** Seats the players, with a token for each person who has none. */
    void seat(List<Command.Join> joins) {
        for (var join : joins) {
            apply(join);
            var name = join.name();
            if (game().table().settings().hasSeats()
                    && join.bot() == null
                    && name != null
                    && !seats.hashes().containsKey(name)) {
                var token = Seats.newToken();
                tokens.put(name, token);
                seats = seats.with(name, token);
            }
        }
        if (joins.stream().anyMatch(join -> join.bot() != null)) {
            before.kind().prepare(game(), caller.budget());
        }
    }

    public Answer resign(Command.Resign resign) {
        for (var moment : apply(new Command.Resign(actor.resigns(resign.player(), game().table())))) {
            if (moment.event() instanceof Event.Left left) {
                seats = seats.without(left.player());
            }
        }
        return answer();
    }

    public Answer undo(Matches matches) {
        makeRoomFor(before.version());
        play.undo(matches.history(before));
        return answer();
    }

    /** Answers with the next game, which the first call opens: the same players, settings and tokens, and a new seed. */
    public Answer rematch(Function<String, Match<G>> load) {
        var table = game().table();
        if (table.rematchId() != null) {
            return new Change<>(load.apply(table.rematchId()), caller, actor, place).answer();
        }
        var next = new Change<>(
                Match.blank(before.kind(), table.settings(), before.rules(), Seed.random(), seats),
                caller,
                actor,
                place);
        apply(new Command.Rematch(next.before.id().toString()));
        next.seat(table.players().stream()
                .sorted(Comparator.comparingInt(Player::arrival))
                .map(player -> new Command.Join(player.name(), player.bot(), 0))
                .toList());
        next.apply(new Command.Start());
        rematch = next;
        return next.answer();
    }

    Match<G> before() {
        return before;
    }

    boolean isEmpty() {
        return play.version() == before.version();
    }

    /** Everyone has left a table with seats, so nobody could ever start or delete it. */
    boolean isDeserted() {
        return game().table().settings().hasSeats() && game().table().host().isEmpty();
    }

    Write write(@Nullable ReplyRow reply) {
        return new Write(after().toRow(now), events(), reply);
    }

    @Nullable
    Write rematchWrite() {
        return rematch == null ? null : rematch.write(null);
    }

    private Command.Move choose(G game, Level level) {
        makeRoomFor(play.version() - before.version());
        return computer.choose(game, level);
    }

    private void makeRoomFor(int eventCount) {
        if (eventCount > LONG_REQUEST) {
            place.take();
        }
    }

    Match<G> after() {
        return new Match<>(
                before.kind(),
                before.id(),
                play.version(),
                before.createdAt(),
                before.seed(),
                before.rules(),
                game(),
                seats,
                deadline());
    }

    private @Nullable Instant deadline() {
        var was = before.table();
        var table = game().table();
        var seconds = table.settings().turnSeconds();
        if (seconds == null || !table.isPlaying()) {
            return null;
        }
        boolean sameTurn = was.isPlaying()
                && was.progress().turnCount() == table.progress().turnCount()
                && was.current().name().equals(table.current().name());
        return sameTurn ? before.deadline() : now.plusSeconds(seconds);
    }

    /** Each event is written once, for the answer and the log alike. */
    private List<String> events() {
        var moments = play.moments();
        for (var moment : moments.subList(events.size(), moments.size())) {
            events.add(EventFormat.write(
                    moment.entry(),
                    now,
                    before.kind().view().tell(moment),
                    before.kind().format()));
        }
        return events;
    }

    private String message() {
        return before.kind().view().tell(play.moments());
    }

    private String text() {
        var text = new StringBuilder(message()).append('\n');
        tokens.forEach((name, token) -> text.append("Token for ")
                .append(name)
                .append(": ")
                .append(token)
                .append('\n'));
        return text.append('\n').append(GameView.text(after())).toString();
    }

    private @Nullable String location() {
        return before.version() == 0 ? before.path() : null;
    }
}
