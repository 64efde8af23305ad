package cubilete.ops;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Works out from its games' own logs what a {@link Player}'s tournament should say, however far it has come. */
final class TournamentAudit {

    private static final Comparator<Row> WORSE_FIRST = Comparator.comparingInt(Row::standInFinal)
            .thenComparingDouble(row -> row.finalPlace() == 0 ? row.score() : 0)
            .thenComparingInt(row -> row.finalPlace() == 0 ? row.points() : 0);

    private final JsonNode shown;
    private final List<List<LoggedGame>> rounds;

    /** {@code finalPlace} is 0 for none. */
    private record Row(String name, int played, double score, int points, boolean isFinalist, int finalPlace) {
        int standInFinal() {
            return isFinalist ? 3 - finalPlace : 0;
        }
    }

    private TournamentAudit(JsonNode shown, Map<String, LoggedGame> games) {
        this.shown = shown;
        rounds = Json.toList(
                shown.get("schedule"),
                round -> Json.toList(
                        round.get("tables"),
                        table -> gameAt(table, games.get(table.get("gameId").asText()))));
    }

    /** Only a tournament makes a game with no invitation. */
    static void check(List<JsonNode> tournaments, List<LoggedGame> games, List<JsonNode> clubLog) {
        var byId = games.stream()
                .filter(game -> game.named("invited").isEmpty())
                .collect(toMap(LoggedGame::id, game -> game));
        assertThat(tournaments.stream().flatMap(shown -> shown.findValuesAsText("gameId").stream()))
                .as("one game for each table")
                .containsExactlyInAnyOrderElementsOf(byId.keySet());
        for (var shown : tournaments) {
            var audit = new TournamentAudit(shown, byId);
            audit.checkDraws();
            audit.checkStandings();
            audit.checkLog(clubLog);
        }
    }

    private static LoggedGame gameAt(JsonNode table, LoggedGame game) {
        assertThat(Json.toTexts(table.get("players"))).hasSize(2).containsExactlyInAnyOrderElementsOf(game.players());
        assertThat(table.get("status").asText()).as("%s", table).isEqualTo(game.status());
        return game;
    }

    private void checkDraws() {
        assertThat(rounds).hasSize(shown.get("round").asInt());
        for (var round : beforeTheFinal()) {
            assertThat(round.stream().flatMap(game -> game.players().stream()))
                    .as("a round of %s", shown)
                    .containsExactlyInAnyOrderElementsOf(League.MEMBERS);
        }
        if (rounds.size() > Player.ROUNDS) {
            var best = rows().stream()
                    .sorted(Comparator.comparingDouble(Row::score)
                            .thenComparingInt(Row::points)
                            .reversed())
                    .limit(2);
            assertThat(best).as("the finalists of %s", shown).allMatch(Row::isFinalist);
            assertThat(theFinal()).hasSize(1);
        }
    }

    private void checkStandings() {
        var rows = rows();
        var expected = rows.stream()
                .sorted(WORSE_FIRST.reversed())
                .map(row -> "%d %s %d %s %d %d"
                        .formatted(
                                1
                                        + rows.stream()
                                                .filter(other -> WORSE_FIRST.compare(other, row) > 0)
                                                .count(),
                                row.name(),
                                row.played(),
                                row.score(),
                                row.points(),
                                row.finalPlace()));
        assertThat(Json.toList(
                        shown.get("standings"),
                        row -> "%s %s %s %s %s %d"
                                .formatted(
                                        row.get("rank"),
                                        row.get("name").asText(),
                                        row.get("played"),
                                        row.get("score").asDouble(),
                                        row.get("points"),
                                        row.path("finalPlace").asInt())))
                .as("the standings of %s", shown)
                .isEqualTo(expected.toList());
        assertThat(Json.toTexts(shown.get("winners")))
                .containsExactlyInAnyOrderElementsOf(rows.stream()
                        .filter(row -> row.finalPlace() == 1)
                        .map(Row::name)
                        .toList());
    }

    private void checkLog(List<JsonNode> clubLog) {
        var expected = new ArrayList<>(List.of("tournamentCreated 0"));
        expected.addAll(Collections.nCopies(League.MEMBERS.size(), "playerEntered 0"));
        for (int round = 1; round <= rounds.size(); round++) {
            expected.add("roundStarted " + round);
            if (rounds.get(round - 1).stream().allMatch(LoggedGame::isFinished)) {
                expected.add("roundFinished " + round);
            }
        }
        boolean isOver = theFinal().anyMatch(LoggedGame::isFinished);
        if (isOver) {
            expected.add("tournamentFinished " + rounds.size());
        }
        assertThat(shown.get("status").asText().equals("finished"))
                .as("%s", shown)
                .isEqualTo(isOver);
        assertThat(clubLog.stream()
                        .filter(event ->
                                event.has("round") && event.get("tournament").equals(shown.get("id")))
                        .map(event -> event.get("type").asText() + " " + event.get("round")))
                .as("the club's log of %s", shown)
                .containsExactlyElementsOf(expected);
    }

    /** In the order of entry. */
    private List<Row> rows() {
        return League.MEMBERS.stream().map(this::row).toList();
    }

    private Row row(String name) {
        var played = beforeTheFinal().stream()
                .flatMap(List::stream)
                .filter(game -> game.isFinished() && game.players().contains(name))
                .toList();
        var last = theFinal().filter(game -> game.players().contains(name)).findAny();
        int finalPlace = last.filter(LoggedGame::isFinished)
                .map(game -> share(game, name) > 0 ? 1 : 2)
                .orElse(0);
        return new Row(
                name,
                played.size() + Integer.signum(finalPlace),
                played.stream().mapToDouble(game -> share(game, name)).sum(),
                played.stream().mapToInt(game -> game.total(name)).sum(),
                last.isPresent(),
                finalPlace);
    }

    /** At a table of two. */
    private static double share(LoggedGame game, String name) {
        if (game.winners().size() != 1) {
            return 0.5;
        }
        return game.winners().contains(name) ? 1 : 0;
    }

    private List<List<LoggedGame>> beforeTheFinal() {
        return rounds.subList(0, Math.min(Player.ROUNDS, rounds.size()));
    }

    private Stream<LoggedGame> theFinal() {
        return rounds.stream().skip(Player.ROUNDS).flatMap(List::stream);
    }
}
