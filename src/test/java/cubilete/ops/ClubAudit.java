package cubilete.ops;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.StoredGames;
import cubilete.testing.TestDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out from the games' own logs what their club should say, and checks that it says just that. */
final class ClubAudit {

    /** In one statement, since each can make work for the other. */
    private static final String UNDER_WAY =
            "select body from game_outbox union all select phase from club_tournaments where due_at is not null";

    private final Api api;
    private final League league;
    private final List<LoggedGame> games;

    private ClubAudit(Api api, League league, List<LoggedGame> games) {
        this.api = api;
        this.league = league;
        this.games = games;
    }

    /** Play must have ended. Returns how many of the club's games are finished. */
    static long check(League league, Api api, DatabaseCredentials database) {
        await("the outbox and the tournaments")
                .atMost(Rig.PATIENCE)
                .untilAsserted(() ->
                        assertThat(TestDatabase.execute(database, UNDER_WAY)).isEmpty());
        var logs = StoredGames.audit(database);
        var games =
                TestDatabase.execute(database, "select '/' || kind || '/' || id from games where topic is not null")
                        .stream()
                        .map(path -> new LoggedGame(path.split("/", -1)[1], path.split("/", -1)[2], logs.get(path)))
                        .toList();
        var audit = new ClubAudit(api, league, games);
        var log = api.events(league.path());
        audit.checkLog(log);
        TournamentAudit.check(audit.tournaments(), games, log);
        audit.checkLists();
        audit.checkStandings();
        return games.stream().filter(LoggedGame::isFinished).count();
    }

    private void checkLog(List<JsonNode> log) {
        int last = api.get(league.path()).json().get("lastSeq").asInt();
        assertThat(log.stream().map(event -> event.get("seq").asInt()).toList())
                .isEqualTo(IntStream.rangeClosed(1, last).boxed().toList());
        var told = log.stream()
                .filter(event -> !event.has("round"))
                .collect(groupingBy(event -> event.path("gameId").asText(), mapping(ClubAudit::brief, toList())));
        assertThat(told.remove(""))
                .isEqualTo(League.MEMBERS.stream()
                        .map(name -> "memberJoined " + name)
                        .toList());
        assertThat(told.keySet()).containsExactlyInAnyOrderElementsOf(ids(game -> true));
        games.forEach(game -> assertThat(told.get(game.id()))
                .as("the club's log of %s %s", game.kind(), game.id())
                .isEqualTo(game.news()));
    }

    private static String brief(JsonNode event) {
        var detail = event.has("winners")
                ? event.get("winners").toString()
                : event.path("name").asText();
        return (event.get("type").asText() + " " + detail).strip();
    }

    private void checkLists() {
        var listed =
                list("games", "").stream().collect(toMap(game -> game.get("id").asText(), game -> game));
        assertThat(listed.keySet()).containsExactlyInAnyOrderElementsOf(ids(game -> true));
        for (var game : games) {
            var shown = listed.get(game.id());
            assertThat(List.of(
                            shown.get("game").asText(),
                            shown.get("status").asText(),
                            shown.get("players").findValuesAsText("name"),
                            Json.toTexts(shown.get("invited")),
                            shown.at("/turn/player").asText(),
                            Json.toTexts(shown.get("winners"))))
                    .as(game.id())
                    .isEqualTo(List.of(
                            game.kind(), game.status(), game.players(), game.invited(), game.toPlay(), game.winners()));
        }
        for (var name : League.MEMBERS) {
            expectList(
                    "player=" + name,
                    game -> game.players().contains(name) || game.invited().contains(name));
            expectList("toPlay=" + name, game -> game.toPlay().equals(name));
        }
    }

    private void expectList(String filter, Predicate<LoggedGame> belongs) {
        assertThat(list("games", filter).stream().map(game -> game.get("id").asText()))
                .as(filter)
                .containsExactlyInAnyOrderElementsOf(ids(belongs));
    }

    private void checkStandings() {
        var kept = standings();
        var reviews = games.stream()
                .filter(game -> game.kind().equals("generala") && game.isFinished())
                .flatMap(game -> api.get("/generala/" + game.id() + "/review")
                        .json()
                        .get("players")
                        .valueStream())
                .collect(groupingBy(player -> player.get("name").asText()));
        kept.forEach((kind, rows) -> {
            var byMember = games.stream()
                    .filter(game -> game.kind().equals(kind) && game.isFinished())
                    .flatMap(game -> game.players().stream().map(name -> Map.entry(name, game)))
                    .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toList())));
            assertThat(rows.findValuesAsText("name"))
                    .as("those who finished a game of %s", kind)
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(byMember.keySet());
            for (var row : rows) {
                var name = row.get("name").asText();
                var played = byMember.get(name);
                expectFigure(row, "played", played.size());
                expectFigure(row, "wins", (double) played.stream()
                        .filter(game -> game.winners().contains(name))
                        .count());
                if (kind.equals("generala")) {
                    var totals =
                            played.stream().mapToInt(game -> game.total(name)).summaryStatistics();
                    expectFigure(row, "mean", totals.getAverage());
                    expectFigure(row, "best", totals.getMax());
                    expectFigure(
                            row,
                            "skill",
                            reviews.get(name).stream()
                                    .mapToDouble(review -> review.get("skill").asDouble())
                                    .average()
                                    .orElseThrow());
                }
            }
        });
        api.as(league.organiser()).post(league.path() + "/recount").expect(204);
        assertThat(standings()).as("a recount").isEqualTo(kept);
    }

    /** Figures are shown in hundredths. */
    private static void expectFigure(JsonNode row, String field, double expected) {
        assertThat(row.get(field).asDouble()).as("%s of %s", field, row).isCloseTo(expected, within(0.0051));
    }

    private Map<String, JsonNode> standings() {
        return Stream.of("generala", "oca")
                .collect(toMap(
                        kind -> kind,
                        kind -> api.get(league.path() + "/standings?game=" + kind)
                                .json()
                                .get("standings")));
    }

    private List<JsonNode> tournaments() {
        return list("tournaments", "").stream()
                .map(listed -> api.get(league.path() + "/tournaments/"
                                + listed.get("id").asText())
                        .expect(200)
                        .json())
                .toList();
    }

    private List<JsonNode> list(String what, String filter) {
        var found = new ArrayList<JsonNode>();
        var cursor = "";
        do {
            var page = api.get(league.path() + "/" + what + "?limit=100&cursor=" + cursor + "&" + filter)
                    .expect(200)
                    .json();
            page.get(what).forEach(found::add);
            cursor = page.path("next").asText();
        } while (!cursor.isEmpty());
        return found;
    }

    private List<String> ids(Predicate<LoggedGame> wanted) {
        return games.stream().filter(wanted).map(LoggedGame::id).toList();
    }
}
