package cubilete.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.Uninterruptibles;
import cubilete.platform.json.Json;
import cubilete.testing.Together;
import cubilete.testing.Watch;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A roomful of phones on one Wi-Fi. Each asks for what a real browser is first seen to ask for. */
@ExtendWith(Stage.Shared.class)
class CrowdIT {
    private static final int PHONES = 40;

    /** Far quicker than a person types a name or plays a move. */
    private static final Duration THINKING = Duration.ofSeconds(2);

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final List<String> refused = new CopyOnWriteArrayList<>();
    private final List<Watch> streams = new CopyOnWriteArrayList<>();
    private final Map<String, String> tokens = new ConcurrentHashMap<>();
    private String url;

    @Test
    void fortyOpenATournamentAtOnceAndPlayARoundWithNoRefusal(Stage stage) {
        var club = new Clubhouse(stage, "Crowd");
        var cup = club.as("Sara")
                .post(club.path + "/tournaments", "{'name': 'Cup', 'rounds': 1}")
                .header("Location");
        var opening = requestsToOpen(stage, cup);
        assertThat(opening).anyMatch(path -> path.startsWith("/web/main-")).anyMatch(path -> path.startsWith(cup));

        try (var replica = Stage.replicaOn(stage.database, Map.of())) {
            url = replica.url();
            Together.run(PHONES, phone -> arrive("Phone " + phone, opening, club.path, cup));
            assertThat(refused).isEmpty();
            var tables = replica.api()
                    .as(club.tokenOf("Sara"))
                    .post(cup + "/next")
                    .expect(200)
                    .json()
                    .at("/schedule/0/tables");
            Together.run(tables.size(), table -> play(tables.get(table), cup));
            await().until(() -> send(cup, null, null).get("status").asText().equals("finished"));
            assertThat(streams).hasSize(2 * PHONES).allMatch(stream -> stream.status() == 200);
            streams.forEach(Watch::close);
        }
        assertThat(refused).isEmpty();
    }

    private static List<String> requestsToOpen(Stage stage, String cup) {
        var paths = new ArrayList<String>();
        try (var visitor = stage.visitor()) {
            visitor.page.navigate("/clock");
            visitor.page.onRequest(request ->
                    paths.add(request.url().substring(stage.replica().url().length())));
            visitor.page.navigate("/#" + cup);
            visitor.button("Join and enter").waitFor();
            visitor.find(".qr-code path[d]").waitFor();
        }
        return paths;
    }

    private boolean arrive(String name, List<String> opening, String club, String cup) {
        for (var path : opening) {
            if (path.contains("/stream?")) {
                streams.add(new Watch(url + path));
            } else {
                var body = path.startsWith("/qr-codes") ? "{\"text\": \"" + cup + "\"}" : null;
                send(path, path.startsWith("/clubs/cookies") ? "{}" : body, null);
            }
        }
        Uninterruptibles.sleepUninterruptibly(THINKING);
        send(cup, null, null);
        var token = send(club + "/members", "{\"name\": \"" + name + "\"}", null)
                .path("token")
                .asText();
        tokens.put(name, token);
        send(club.replace("/clubs", "/clubs/cookies"), "{}", token);
        Stream.of(club, club + "/me").forEach(path -> send(path, null, token));
        send(cup + "/players", "{}", token);
        return send(cup, null, null).has("id");
    }

    /** Each phone at the table follows the game, and reads it again after every move. */
    private boolean play(JsonNode table, String cup) {
        var game = "/generala/" + table.get("gameId").asText();
        var players = Json.toTexts(table.get("players"));
        Uninterruptibles.sleepUninterruptibly(THINKING);
        for (var player : players) {
            Stream.of(cup, game, game + "/events", game + "/me").forEach(path -> send(path, null, tokens.get(player)));
            streams.add(new Watch(url + game + "/stream"));
        }
        for (var state = send(game, null, null); state.has("turn"); ) {
            Uninterruptibles.sleepUninterruptibly(THINKING.dividedBy(2));
            var token = tokens.get(state.at("/turn/player").asText());
            var box = state.at("/turn/options/0/box");
            state = box.isMissingNode()
                    ? send(game + "/roll", "{}", token)
                    : send(game + "/score", "{\"box\": " + box + "}", token);
            players.forEach(player -> send(game, null, null));
        }
        players.forEach(player -> Stream.of(game + "/review", cup).forEach(path -> send(path, null, null)));
        return true;
    }

    /** With no retry. A body makes it a POST. */
    private JsonNode send(String path, String body, String token) {
        var request = HttpRequest.newBuilder(URI.create(url + path));
        if (body != null) {
            request.POST(HttpRequest.BodyPublishers.ofString(body));
        }
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        var answer = http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        if (answer.statusCode() >= 400) {
            refused.add(path + " " + answer.body());
        }
        return answer.headers().firstValue("Content-Type").orElse("").contains("json")
                ? Json.parse(answer.body())
                : Json.object();
    }
}
