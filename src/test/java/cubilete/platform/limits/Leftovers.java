package cubilete.platform.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.TestDatabase;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Work that one client can leave behind for the service's jobs, within the default limits. */
final class Leftovers {

    /** A piece rests for 99 turns after each step, so two computer players run to the limit of events. */
    static final String HARDLY_WON = Outsize.resting("");

    /** A club, with the token of its organiser. */
    record Founded(Caller caller, String id, String token) {

        static Founded by(Caller caller, String rules) {
            var club = insist(
                    caller, "/clubs", "{\"name\": \"Club\", \"organiser\": \"Sara\", \"rules\": " + rules + "}", "");
            return new Founded(
                    caller, club.get("id").asText(), club.at("/member/token").asText());
        }

        String path() {
            return "/clubs/" + id;
        }

        JsonNode post(String path, String body) {
            return insist(caller, path, body, token);
        }

        String create(String kind, String fields) {
            return "/" + kind + "/"
                    + post("/" + kind, "{\"club\": \"" + id + "\", \"order\": \"asListed\", " + fields + "}")
                            .get("id")
                            .asText();
        }
    }

    private Leftovers() {}

    /** Sends it until no limit refuses it. */
    static JsonNode insist(Caller caller, String path, String body, String token) {
        var answer = await().atMost(Duration.ofMinutes(5))
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .until(
                        () -> caller.post(path, body, "Authorization", "Bearer " + token),
                        sent -> sent.statusCode() != 429 && sent.statusCode() != 503);
        var text = new String(answer.body(), UTF_8);
        assertThat(answer.statusCode()).as(text).isIn(200, 201);
        return Json.parse(text);
    }

    /** Each is left to two computer players at its one person's third timeout. */
    static List<String> runaways(Caller caller, int count) {
        var setup = "{\"players\": [\"Sara\"], \"bots\": [\"easy\", \"easy\"], \"turnSeconds\": 5, \"rules\": "
                + HARDLY_WON + "}";
        return Stream.generate(() ->
                        "/oca/" + insist(caller, "/oca", setup, "").get("id").asText())
                .limit(count)
                .toList();
    }

    /** Clubs whose rules each need a solve of their own, and in each a rated game that one request finishes. */
    static List<Runnable> finishes(Caller caller, int count) {
        return IntStream.range(0, count)
                .<Runnable>mapToObj(number -> {
                    var club = Founded.by(
                            caller,
                            "{\"generala\": {\"points\": {\"full\": %d, \"poker\": %d}}}"
                                    .formatted(1 + number % 100, 101 + number / 100));
                    club.post(club.path() + "/members", "{\"name\": \"Juan\"}");
                    var game = club.create("generala", "\"players\": [\"Sara\", \"Juan\"]");
                    return () -> club.post(game + "/resign", "{}");
                })
                .toList();
    }

    /** Juan has so many open games that two computer players would be left to finish. */
    static Founded withJuansGames(Caller caller, int count) {
        var club = Founded.by(caller, "{\"oca\": " + HARDLY_WON + "}");
        club.post(club.path() + "/members", "{\"name\": \"Juan\"}");
        IntStream.range(0, count)
                .forEach(each -> club.create("oca", "\"players\": [\"Juan\"], \"bots\": [\"easy\", \"easy\"]"));
        return club;
    }

    /** Copies of a game with a clock, as its client could make in time, all of whose turns end at once. */
    static void sameDeadline(Caller caller, DatabaseCredentials database, int count) {
        var game = Api.idOf(caller.create("/oca", "{\"players\": [\"Sara\", \"Juan\"], \"turnSeconds\": 600}"));
        TestDatabase.execute(database, """
                insert into games select copy.* from games, generate_series(1, %d) n,
                    jsonb_populate_record(games, jsonb_build_object('id', md5(games.id::text || n)::uuid, 'deadline', now())) copy
                where games.id = '%s'""".formatted(count, game));
    }

    /** For how long past its deadline the first turn of a new game goes on. It watches, since a read would play that turn. */
    static Duration clockLag(Caller caller, DatabaseCredentials database) {
        var game = insist(caller, "/oca", "{\"players\": [\"Ana\"], \"bots\": [\"easy\"], \"turnSeconds\": 5}", "");
        var timedOut = "select 1 from events where game_id = '%s' and body like '%%timedOut%%'"
                .formatted(game.get("id").asText());
        await().atMost(Duration.ofMinutes(10))
                .pollInterval(Duration.ofMillis(100))
                .until(() -> !TestDatabase.execute(database, timedOut).isEmpty());
        return Duration.between(Instant.parse(game.at("/turn/deadline").asText()), Instant.now());
    }
}
