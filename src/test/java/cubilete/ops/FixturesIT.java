package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Fixture;
import cubilete.testing.Receiver;
import cubilete.testing.Replica;
import cubilete.testing.StoredGames;
import cubilete.testing.TestDatabase;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every version must open the games that earlier ones stored. If this fails, mend the code and not the fixture. */
public class FixturesIT {

    @ParameterizedTest
    @MethodSource("cubilete.testing.Fixture#all")
    void storedGamesOpenReplayAndPlayOn(Fixture dump) throws Exception {
        var database = dump.loadInto(TestDatabase.create());
        var fixture = dump.json();
        try (var replica = Replica.on(database, Map.of("CUBILETE_WEBHOOK_URLS", Receiver.SHARED.url()))) {
            var api = replica.api();
            var logs = StoredGames.audit(database);
            assertThat(logs)
                    .hasSize(fixture.get("games").size()
                            + fixture.at("/club/gameCount").asInt()
                            + fixture.at("/looseEnds/gameCount").asInt());
            assertThat(logs.values().stream()
                            .flatMap(List::stream)
                            .map(event -> event.get("type").asText()))
                    .contains("created", "joined", "left", "started", "timedOut", "resigned", "undone", "finished")
                    .contains("rematched", "rolled", "scored", "moved", "skipped");

            assertShown(api, fixture);
            for (var game : fixture.get("games")) {
                var shown = game.get("shown");
                assertThat(api.events(path(shown))).isEqualTo(logs.get(path(shown)));
                assertThat(api.get(path(shown) + "/events?lang=es").each("/events", "message"))
                        .hasSameSizeAs(logs.get(path(shown)))
                        .doesNotContainAnyElementsOf(
                                api.get(path(shown) + "/events").each("/events", "message"));
            }

            fixture.get("games").forEach(game -> playOn(api, game.get("shown"), game.path("tokens")));
            if (fixture.has("club")) {
                ClubFixture.openAndPlayOn(api, fixture.get("club"));
            }
            if (fixture.has("site")) {
                SiteFixture.openAndPlayOn(api, fixture.get("site"));
            }
            if (fixture.has("looseEnds")) {
                LooseEnds.tieUp(api, database, fixture.get("looseEnds"));
            }
            StoredGames.audit(database);
        }
    }

    /** As release 1.1.0 left a tournament if it stopped between drawing a round and making the last of its games. */
    @Test
    void aRoundThatWasOnlyDrawnGetsItsMissingGame() throws Exception {
        var dump = new Fixture("1.1.0");
        var database = dump.loadInto(TestDatabase.create());
        var missing = TestDatabase.execute(
                        database,
                        "update club_pairings set status = 'waiting' where status = 'playing' returning game_id")
                .get(0);
        TestDatabase.execute(database, """
                update club_tournaments set phase = 'drawn', due_at = now();
                delete from games where id = '%1$s'; delete from events where game_id = '%1$s';
                delete from club_games where game_id = '%1$s'; delete from club_seats where game_id = '%1$s'""".formatted(missing));
        var club = dump.json().get("club");
        var cup = club.get("tournament").asText();
        try (var replica = Replica.on(database)) {
            var api = replica.api();
            assertHolds(api.get(cup).json(), club.get("shown").get(cup), cup);
            new League(club.get("id").asText(), Json.toMap(club.get("tokens"), JsonNode::asText))
                    .finish(api, "/generala/" + missing);
            await().atMost(Rig.PATIENCE).until(() -> api.get(cup).at("/status").equals("finished"));
        }
    }

    /** Each game shows what it showed, and the kept answer is given again. */
    public static void assertShown(Api api, JsonNode fixture) {
        for (var game : fixture.get("games")) {
            var shown = game.get("shown");
            assertHolds(
                    api.get(path(shown)).expect(200).json(),
                    shown,
                    game.get("about").asText());
        }
        KeptAnswer.repeat(api, fixture.get("reply"));
    }

    /** Starts a game that waits, rematches one that is over, and makes some moves. */
    private static void playOn(Api api, JsonNode stored, JsonNode tokens) {
        var game = api.get(path(stored)).json();
        if (!isPlaying(game)) {
            var route = game.get("status").asText().equals("waiting") ? "/start" : "/rematch";
            var answer = as(api, tokens.path("Sara")).post(path(game) + route);
            assertThat(answer.status()).as(answer::text).isIn(200, 201);
            game = answer.json();
        }
        for (int moves = 0; moves < 4 && isPlaying(game); moves++) {
            var move = NextMove.in(game);
            var player = as(api, tokens.path(game.at("/turn/player").asText()));
            game = player.post(path(game) + move.route(), move.body())
                    .expect(200)
                    .json();
        }
    }

    /** Later versions may add fields, and routes to {@code actions}. */
    static void assertHolds(JsonNode now, JsonNode then, String where) {
        assertThat(now.getNodeType()).as(where).isEqualTo(then.getNodeType());
        if (then.isObject()) {
            then.properties()
                    .forEach(field ->
                            assertHolds(now.path(field.getKey()), field.getValue(), where + "/" + field.getKey()));
        } else if (where.endsWith("/actions")) {
            assertThat(Json.toTexts(now)).as(where).containsAll(Json.toTexts(then));
        } else if (then.isArray()) {
            assertThat(now.size()).as(where).isEqualTo(then.size());
            for (int i = 0; i < then.size(); i++) {
                assertHolds(now.get(i), then.get(i), where + "/" + i);
            }
        } else {
            assertThat(now).as(where).isEqualTo(then);
        }
    }

    private static Api as(Api api, JsonNode token) {
        return token.isTextual() ? api.as(token.asText()) : api;
    }

    private static boolean isPlaying(JsonNode game) {
        return game.get("status").asText().equals("playing");
    }

    static String path(JsonNode game) {
        return "/" + game.get("game").asText() + "/" + game.get("id").asText();
    }
}
