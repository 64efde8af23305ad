package cubilete.game.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.json.Json;
import cubilete.testing.RawRequest;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** The room in pages and indexes varies from run to run, so the whole of a game's size is left to a benchmark. */
class KeyedGameSizeIT {
    private static final int GAMES = 5;

    private final DatabaseCredentials database = TestDatabase.create();
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @Test
    void theAnswersKeptForAWholeGameOfGeneralaTakeUnder20Kb() throws Exception {
        try (var replica = Replica.on(database)) {

            for (int game = 0; game < GAMES; game++) {
                play(replica, game);
            }

            assertThat(number("select count(*) from replies")).isEqualTo(89 * GAMES);
            assertThat(number("select sum(length(answer)) from replies") / GAMES)
                    .isLessThan(20_000);
        }
    }

    /** As long as a game can be: each turn has all three throws. */
    private void play(Replica replica, int number) throws IOException, InterruptedException {
        var game = post(replica, "/generala", "{'players': ['Sara', 'Juan'], 'seed': 'game " + number + "'}");
        var path = "/generala/" + game.get("id").asText();
        while (!game.get("status").asText().equals("finished")) {
            post(replica, path + "/roll", "{}");
            post(replica, path + "/roll", "{'holdPositions': [0, 1]}");
            var box = post(replica, path + "/roll", "{'holdPositions': [0, 1]}").at("/turn/options/0/box");
            game = post(replica, path + "/score", "{'box': " + box + "}");
        }
    }

    private JsonNode post(Replica replica, String path, String body) throws IOException, InterruptedException {
        var request = RawRequest.post(path, body).keyed(UUID.randomUUID().toString());
        var answer = http.send(request.to(replica), BodyHandlers.ofString());
        assertThat(answer.statusCode()).as(answer.body()).isIn(200, 201);
        return Json.parse(answer.body());
    }

    private long number(String query) {
        return Long.parseLong(TestDatabase.execute(database, query).get(0));
    }
}
