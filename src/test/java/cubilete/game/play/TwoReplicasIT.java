package cubilete.game.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.dice.Digests;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import cubilete.testing.Watch;
import io.restassured.RestAssured;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two real processes on one PostgreSQL. */
class TwoReplicasIT {

    private static DatabaseCredentials database;
    private static List<Replica> replicas;

    @BeforeAll
    static void start() {
        database = TestDatabase.create();
        replicas = Stream.generate(() -> Replica.launch(Replica.environment(database)))
                .limit(2)
                .toList();
        replicas.forEach(Replica::awaitReady);
    }

    @AfterAll
    static void stop() {
        replicas.forEach(Replica::close);
    }

    private static Api on(int replica) {
        return replicas.get(replica % 2).api();
    }

    private static List<String> types(String game) {
        return on(0).events(game).stream()
                .map(event -> event.get("type").asText())
                .toList();
    }

    @Test
    void twelvePeopleJoiningAtOnceAllGetASeat() {
        var game = on(0).create("generala", "{'players': ['Host'], 'public': true}");
        var tokens = Together.run(
                12,
                each -> on(each).post(game + "/players", "{'name': 'P" + each + "'}")
                        .expect(200)
                        .at("/tokens/P" + each));
        assertThat(tokens).doesNotHaveDuplicates().doesNotContain("");
        assertThat(on(1).get(game).each("/players", "name")).hasSize(13);
    }

    @Test
    void racingThrowsAreAppliedOneAfterTheOther() {
        var game = on(0).create("generala", "{}");
        var answers = Together.run(16, each -> on(each).post(game + "/roll"));
        assertThat(answers.stream()
                        .filter(answer -> answer.status() == 200)
                        .map(answer -> answer.at("/turn/rollsLeft")))
                .containsExactlyInAnyOrder("2", "1", "0");
        answers.stream()
                .filter(answer -> answer.status() != 200)
                .forEach(answer -> answer.refused(409, "no-rolls-left"));
        assertThat(types(game)).filteredOn("rolled"::equals).hasSize(3);
    }

    @Test
    void racingMovesAreNeitherLostNorDoubled() {
        var game = on(0).create("oca", "{'players': ['Sara'], 'rules': {'preset': 'basic'}}");
        Together.run(
                24, each -> on(each).post(game + "/move", "{'dice': [1, 1]}").expect(200));
        assertThat(on(1).get(game).at("/players/0/position")).isEqualTo("48");
    }

    @Test
    void aGameThatAnotherReplicaHasLockedHoldsUpNoOther() throws SQLException {
        var locked = on(0).create("generala", "{}");
        try (var frozen = database.connect();
                var statement = frozen.createStatement()) {
            statement.execute(
                    "begin; select from games where id = '" + on(0).get(locked).at("/id") + "' for update");
            var waiting = CompletableFuture.supplyAsync(() -> on(0).post(locked + "/roll"));
            await().until(() -> RestAssured.get(on(0).url() + "/q/metrics")
                    .asString()
                    .contains("cubilete_conflicts_total{game=\"generala\""));
            var free = on(0).create("generala", "{}");
            IntStream.range(0, 3).forEach(each -> on(0).post(free + "/roll").expect(200));
            assertThat(waiting).isNotDone();
            statement.execute("rollback");
            assertThat(waiting.join().expect(200).at("/version")).isEqualTo("4");
        }
    }

    @Test
    void oneKeySentToBothAtOnceActsOnce() {
        var key = UUID.randomUUID().toString();
        var games =
                Together.run(8, each -> on(each).with("Idempotency-Key", key).create("generala", "{}"));
        assertThat(Set.copyOf(games)).hasSize(1);
        var answers = Together.run(
                8,
                each -> on(each).with("Idempotency-Key", "throw")
                        .post(games.get(0) + "/roll")
                        .expect(200)
                        .text());
        assertThat(Set.copyOf(answers)).hasSize(1);
        assertThat(types(games.get(0))).containsOnlyOnce("rolled");
    }

    @Test
    void racingRematchesMakeOneGame() {
        var game = on(0).create("oca", "{'bots': ['easy']}");
        var answers = Together.run(8, each -> on(each).post(game + "/rematch"));
        assertThat(answers.stream().map(Exchange::status)).containsOnlyOnce(201).containsOnly(200, 201);
        assertThat(answers.stream().map(answer -> answer.at("/id")).distinct()).hasSize(1);
    }

    @Test
    void aWatcherSeesTheOtherReplicasMovesThroughACutAndAReconnection() {
        var game = on(0).create("oca", "{'players': ['Sara'], 'rules': {'preset': 'basic'}}");
        Runnable move = () -> on(0).post(game + "/move", "{'dice': [1, 1]}").expect(200);
        var stream = replicas.get(1).url() + game + "/stream";
        var seen = new ArrayList<JsonNode>();
        try (var watch = new Watch(stream)) {
            move.run();
            watch.awaitEvents(5);
            var cut =
                    "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and application_name = 'cubilete-signals'";
            assertThat(TestDatabase.execute(database, cut)).hasSize(2);
            move.run();
            seen.addAll(watch.awaitEvents(7).events());
        }
        move.run();
        try (var watch = new Watch(stream, "Last-Event-ID", "7")) {
            move.run();
            seen.addAll(watch.awaitEvents(4).events());
        }
        assertThat(seen).isEqualTo(on(0).events(game));
    }

    @Test
    void aClockFiresOnceWithNoRequestAndTheThirdInARowResigns() {
        var created = on(0).post(
                        "/generala", "{'players': ['Sara'], 'bots': ['easy'], 'order': 'asListed', 'turnSeconds': 5}");
        var game = created.header("Location");
        try (var watch = new Watch(replicas.get(1).url() + game + "/stream")) {
            await().atMost(Duration.ofSeconds(60))
                    .until(() -> watch.lines().toString().contains("finished"));
            var saras = watch.events().stream()
                    .filter(event -> event.path("player").asText().equals("Sara"))
                    .toList();
            assertThat(saras.stream().map(event -> event.get("type").asText()).filter(type -> !type.equals("rolled")))
                    .containsExactly("joined", "timedOut", "scored", "timedOut", "scored", "timedOut", "resigned");
            assertThat(Instant.parse(saras.get(1).get("at").asText()))
                    .isAfterOrEqualTo(Instant.parse(created.at("/turn/deadline")));
        }
    }

    @Test
    void aDeadlineHoldsForAWholeTurn() {
        var created = on(0).post(
                        "/generala", "{'players': ['Sara', 'Juan', 'Ana'], 'order': 'asListed', 'turnSeconds': 600}");
        var game = created.header("Location");
        var deadline = created.at("/turn/deadline");
        assertThat(on(1).post(game + "/roll").at("/turn/deadline")).isEqualTo(deadline);
        assertThat(on(0).post(game + "/resign", "{'player': 'Ana'}").at("/turn/deadline"))
                .isEqualTo(deadline);
        assertThat(on(1).post(game + "/score", "{'box': 'ones'}").at("/turn/deadline"))
                .isNotEqualTo(deadline);
    }

    /** Sara is the host and in turn. Each line gives the status for no token, another game's, Juan's and Sara's. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            generala oca | waiting  | GET    |          |                                 | 200 200 200 200
            generala oca | waiting  | GET    | events   |                                 | 200 200 200 200
            generala oca | playing  | GET    | odds     |                                 | 200 200 200 200
            generala     | playing  | GET    | advice   |                                 | 200 200 200 200
            generala     | playing  | GET    | review   |                                 | 200 200 200 200
            generala oca | closed   | GET    | stream   |                                 | 200 200 200 200
            generala oca | waiting  | POST   | players  | {'name': 'Ana'}                 | 200 409 409 409
            generala oca | waiting  | POST   | players  | {'bot': 'easy'}                 | 401 401 403 200
            generala oca | waiting  | POST   | start    |                                 | 401 401 403 200
            generala oca | waiting  | POST   | resign   | {'player': 'Sara'}              | 401 401 403 200
            generala oca | playing  | POST   | resign   | {'player': 'Juan'}              | 401 401 200 403
            generala oca | playing  | POST   | undo     |                                 | 401 401 403 403
            generala     | playing  | POST   | roll     | {'player': 'Sara'}              | 401 401 403 200
            generala     | playing  | POST   | roll     |                                 | 401 401 409 200
            generala     | playing  | POST   | score    | {'player': 'Sara', 'box': 'ones', 'points': 0} | 401 401 403 200
            oca          | playing  | POST   | move     | {'player': 'Sara', 'dice': [1, 1]} | 401 401 403 200
            oca          | playing  | POST   | commands | move Sara                       | 401 401 403 200
            generala oca | finished | POST   | rematch  |                                 | 401 401 201 200
            generala oca | waiting  | DELETE |          |                                 | 401 401 403 204
            """)
    void everyRouteAgainstEveryToken(
            String kinds, String stage, String method, String route, String body, String statuses) {
        for (var kind : kinds.split(" ", -1)) {
            var setup =
                    "{'players': ['Sara', 'Juan'], 'access': 'seats', 'lobby': true, 'order': 'asListed', 'dicePolicy': 'any'}";
            var created = on(0).post("/" + kind, setup);
            var game = created.header("Location");
            var sara = on(1).as(created.at("/tokens/Sara"));
            Stream.of("start", "resign", "rematch")
                    .limit(List.of("waiting", "playing", "finished", "closed").indexOf(stage))
                    .forEach(step -> sara.post(game + "/" + step));
            var callers = List.of(
                    on(0),
                    on(1).as(on(0).post("/" + kind, setup).at("/tokens/Sara")),
                    on(0).as(created.at("/tokens/Juan")),
                    sara);
            var type = "commands".equals(route) ? "text/plain" : "application/json";
            var bytes = body == null ? null : body.replace('\'', '"').getBytes(UTF_8);
            var answers = callers.stream()
                    .map(caller -> caller.send(method, route == null ? game : game + "/" + route, type, bytes));
            assertThat(answers.map(answer -> String.valueOf(answer.status())).collect(joining(" ")))
                    .as(kind)
                    .isEqualTo(statuses);
        }
    }

    @Test
    void nothingGivesAwayATokenAKeyOrTheSeedBeforeTheEnd() {
        var key = UUID.randomUUID().toString();
        var created = on(0).with("Idempotency-Key", key).post("/generala", "{'players': ['Sara'], 'access': 'seats'}");
        var game = created.header("Location");
        var token = created.at("/tokens/Sara");
        var shown = created.text()
                + on(1).as(token)
                        .with("Idempotency-Key", key)
                        .post(game + "/roll")
                        .text()
                + on(0).get(game).text()
                + on(0).inText().get(game).text()
                + on(0).events(game);
        var seed = on(1).as(token).post(game + "/resign").at("/fairness/seed");
        assertThat(HexFormat.of().formatHex(Digests.sha256(HexFormat.of().parseHex(seed))))
                .isEqualTo(created.at("/fairness/commitment"));
        assertThat(shown).doesNotContain(seed).containsOnlyOnce(token);
        var stored = TestDatabase.execute(database, """
                select g::text from games g union all select e::text from events e
                union all select r::text || encode(answer, 'escape') from replies r""").toString();
        assertThat(stored).contains(created.at("/id")).doesNotContain(token, key);
        replicas.forEach(replica -> assertThat(replica.log()).doesNotContain(token, key, seed, created.at("/id")));
    }
}
