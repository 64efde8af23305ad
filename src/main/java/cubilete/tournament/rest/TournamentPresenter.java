package cubilete.tournament.rest;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.club.MemberNames;
import cubilete.club.Named;
import cubilete.club.log.ClubEventView;
import cubilete.club.rest.Answers;
import cubilete.club.rest.Spreadsheet;
import cubilete.engine.Status;
import cubilete.platform.json.Json;
import cubilete.platform.json.Page;
import cubilete.platform.json.Presentation;
import cubilete.platform.retry.Answer;
import cubilete.text.Language;
import cubilete.text.Message;
import cubilete.text.Words;
import cubilete.tournament.Pairing;
import cubilete.tournament.Scoreboard;
import cubilete.tournament.Tournament;
import cubilete.tournament.Tournaments.Listed;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Renders tournaments. */
@Singleton
public class TournamentPresenter {

    private record ShownTable(
            UUID gameId,
            List<String> players,
            List<UUID> members,
            Status status,
            @Nullable List<Boolean> resigned,
            @Nullable List<Integer> places,
            @Nullable List<Integer> points) {}

    private record ShownRound(
            int round, @JsonProperty("isFinal") boolean isFinal, List<ShownTable> tables) {}

    private record ShownStanding(
            int rank,
            UUID member,
            String name,
            int played,
            double score,
            int points,
            boolean withdrawn,
            @Nullable Integer finalPlace) {}

    public Answer tournament(Named<Scoreboard> named, Presentation how) {
        var scoreboard = named.value();
        var names = named.names();
        var tournament = scoreboard.tournament();
        var schedule = schedule(scoreboard, names);
        var standings = standings(scoreboard, names);
        var json = json(new Listed(tournament, scoreboard.players().size()), names)
                .putPOJO("schedule", schedule)
                .putPOJO("standings", standings);
        return Answers.of(
                how,
                json,
                language -> language.say(
                                "tournament.view.title",
                                "name",
                                tournament.format.name(),
                                "state",
                                state(tournament, names))
                        + "\n"
                        + Answers.table(
                                standings,
                                "tournament.view.standings",
                                2,
                                (row, any) -> Answers.cells(
                                        row.rank(),
                                        row.name(),
                                        row.played(),
                                        row.score(),
                                        row.points(),
                                        row.finalPlace(),
                                        Answers.yes(row.withdrawn())),
                                language)
                        + (schedule.isEmpty()
                                ? ""
                                : tables(
                                        tournament,
                                        schedule.get(schedule.size() - 1).tables(),
                                        language)));
    }

    public Answer tournaments(Page<Listed> page, MemberNames names, Presentation how) {
        var json = page.map(listed -> json(listed, names)).json("tournaments");
        return Answers.page(
                how,
                json,
                page,
                "tournament.view.tournaments",
                3,
                (listed, language) -> Answers.cells(
                        listed.tournament().format.name(),
                        state(listed.tournament(), names),
                        listed.tournament().id,
                        listed.playerCount()));
    }

    public byte[] standings(Scoreboard scoreboard, MemberNames names, Spreadsheet sheet) {
        sheet.row("rank", "member", "name", "played", "score", "points", "withdrawn", "finalPlace");
        standings(scoreboard, names)
                .forEach(row -> sheet.row(
                        row.rank(),
                        row.member(),
                        row.name(),
                        row.played(),
                        row.score(),
                        row.points(),
                        row.withdrawn(),
                        row.finalPlace()));
        return sheet.bytes();
    }

    private static ObjectNode json(Listed listed, MemberNames names) {
        var tournament = listed.tournament();
        var format = tournament.format;
        var json = Json.object()
                .put("id", tournament.id.toString())
                .put("name", format.name())
                .put("game", format.kind())
                .put("tableSize", format.tableSize())
                .put("rounds", format.rounds())
                .put("finalists", format.finalists())
                .put("rankBy", Words.of(format.rankBy()))
                .put("autoNext", format.autoNext());
        if (format.turnSeconds() != null) {
            json.put("turnSeconds", format.turnSeconds());
        }
        return json.put("dicePolicy", Words.of(format.dicePolicy()))
                .put("advice", format.advice())
                .put("entry", Words.of(format.entry()))
                .put("status", Words.of(tournament.status()))
                .put("round", tournament.round)
                .put("playerCount", listed.playerCount())
                .putPOJO("winners", names.of(tournament.winners))
                .put("createdAt", tournament.createdAt.toString());
    }

    private static List<ShownRound> schedule(Scoreboard scoreboard, MemberNames names) {
        var format = scoreboard.tournament().format;
        var byRound = scoreboard.tables().stream()
                .collect(groupingBy(
                        table -> table.round,
                        TreeMap::new,
                        Collectors.mapping(table -> show(table, names), Collectors.toList())));
        return byRound.entrySet().stream()
                .map(round -> new ShownRound(round.getKey(), format.isFinal(round.getKey()), round.getValue()))
                .toList();
    }

    private static ShownTable show(Pairing table, MemberNames names) {
        return new ShownTable(
                table.id,
                names.of(table.members),
                table.members,
                table.status,
                table.resigned.isEmpty()
                        ? null
                        : table.members.stream().map(table.resigned::contains).toList(),
                table.places.isEmpty() ? null : table.places,
                table.points.isEmpty() ? null : table.points);
    }

    private static List<ShownStanding> standings(Scoreboard scoreboard, MemberNames names) {
        return scoreboard.standings().stream()
                .map(row -> new ShownStanding(
                        row.rank(),
                        row.member(),
                        names.of(row.member()),
                        row.played(),
                        row.score(),
                        row.points(),
                        row.withdrawn(),
                        row.finalPlace()))
                .toList();
    }

    private static String tables(Tournament tournament, List<ShownTable> tables, Language language) {
        return Answers.table(
                IntStream.range(0, tables.size()).boxed().toList(),
                "tournament.view.tables",
                4,
                (at, any) -> {
                    var table = tables.get(at);
                    return Answers.cells(
                            at + 1,
                            String.join(", ", table.players()),
                            Answers.yes(table.status() == Status.FINISHED),
                            "/" + tournament.format.kind() + "/" + table.gameId());
                },
                language);
    }

    private static Message state(Tournament tournament, MemberNames names) {
        var format = tournament.format;
        return switch (tournament.status()) {
            case WAITING -> Message.of("table.waiting");
            case PLAYING ->
                format.isFinal(tournament.round)
                        ? Message.of("tournament.view.final")
                        : Message.of("tournament.view.round", "round", tournament.round, "rounds", format.rounds());
            case FINISHED -> ClubEventView.outcome(names.of(tournament.winners));
        };
    }
}
