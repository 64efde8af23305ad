package cubilete.game.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import cubilete.testing.Watch;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.sql.SQLException;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StreamTest {

    @Inject
    DataSource database;

    private Api api;

    @BeforeEach
    void connect() {
        api = Api.local();
    }

    private Watch watch(String game, String query, String... headers) {
        return new Watch(api.url() + game + "/stream" + query, headers);
    }

    @Test
    void itSendsTheLogAndThenWhatHappens() {
        var game = api.create("generala", "{}");
        try (var watch = watch(game, "")) {
            watch.awaitEvents(3);
            api.post(game + "/roll");
            assertThat(watch.awaitEvents(4).events()).isEqualTo(api.events(game));
            assertThat(watch.ids()).containsExactly(1, 2, 3, 4);
        }
    }

    @Test
    void theHeaderWinsOverTheQuery() {
        var game = api.create("generala", "{}");
        try (var byQuery = watch(game, "?after=1");
                var byHeader = watch(game, "?after=1", "Last-Event-ID", "2")) {
            assertThat(byQuery.awaitEvents(2).ids()).containsExactly(2, 3);
            assertThat(byHeader.awaitEvents(1).ids()).containsExactly(3);
        }
    }

    @Test
    void watchersLearnOfARematchAndThenThereIsNoMore() {
        var game = api.create("oca", "{'players': ['Sara']}");
        var watch = watch(game, "");
        api.post(game + "/resign");
        var rematch = api.post(game + "/rematch").expect(201);
        var events = watch.awaitEnd().events();
        assertThat(events.get(events.size() - 1).get("rematchId").asText()).isEqualTo(rematch.at("/id"));
        api.get(game + "/stream?after=" + events.size()).expect(204);
        assertThat(watch(game, "?after=" + (events.size() - 1)).awaitEnd().ids())
                .containsExactly(events.size());
    }

    @Test
    void aWatcherWhoIsAheadOfTheLogIsToldToStartAgain() {
        var game = api.create("generala", "{}");
        try (var watch = watch(game, "?after=9").awaitEvents(4)) {
            api.post(game + "/roll");
            assertThat(watch.awaitEvents(5).ids()).containsExactly(0, 1, 2, 3, 4);
            assertThat(watch.lines()).containsOnlyOnce("event: reset");
        }
    }

    @Test
    void aLongLogIsCaughtUpWithWhileItGrows() {
        var game = api.create("oca", "{'players': ['Sara'], 'rules': {'preset': 'basic'}}");
        api.commands(game, "move Sara 2, 2\n".repeat(300)).expect(200);
        try (var watch = watch(game, "?after=5")) {
            api.commands(game, "move Sara 2, 2\n".repeat(200)).expect(200);
            var log = api.events(game);
            assertThat(watch.awaitEvents(log.size() - 5).events()).isEqualTo(log.subList(5, log.size()));
        }
    }

    @Test
    void headAnswersAtOnceAndFreesItsConnection() throws IOException {
        var head = "HEAD " + api.create("oca", "{}") + "/stream HTTP/1.1\r\nHost: localhost\r\n";
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port)) {
            socket.setSoTimeout(10_000);
            socket.getOutputStream().write((head + "\r\n" + head + "Connection: close\r\n\r\n").getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n"))
                    .hasSize(2)
                    .allSatisfy(answer ->
                            assertThat(answer).startsWith("HTTP/1.1 200").contains("text/event-stream"));
        }
    }

    @Test
    void itEndsWhenTheGameIsDeleted() {
        var game = api.create("oca", "{}");
        var watch = watch(game, "").awaitEvents(1);
        api.delete(game);
        assertThat(watch.awaitEnd().lines()).doesNotContain("(cut)");
        api.get(game + "/stream").refused(404, "game-not-found");
    }

    @Test
    void itEndsTenMinutesAfterTheFinish() throws SQLException {
        var game = api.create("oca", "{'bots': ['easy']}");
        var watch = watch(game, "").awaitEvents(1);
        try (var connection = database.getConnection();
                var age = connection.prepareStatement(
                        "update games set closes_at = (closes_at at time zone 'UTC' - interval '10 minutes') at time zone 'UTC' where id = ?::uuid")) {
            age.setString(1, api.get(game).at("/id"));
            age.execute();
        }
        assertThat(watch.awaitEnd().events()).isEqualTo(api.events(game));
    }

    @Test
    void streamsThatResumeHoldNoConnectionToTheDatabase() {
        var game = api.create("generala", "{}");
        var moreThanThePool = Stream.generate(() -> new Watch(api.url() + game + "/stream?after=2"))
                .limit(25)
                .toList();
        try {
            api.post(game + "/roll").expect(200);
            moreThanThePool.forEach(
                    watch -> assertThat(watch.awaitEvents(2).ids()).containsExactly(3, 4));
        } finally {
            moreThanThePool.forEach(Watch::close);
        }
    }
}
