package cubilete.ops;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.json.Json;
import cubilete.testing.Exchange;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.Watch;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Two replicas that start together on an empty database: one as it comes, and one that reports all it can. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class OperationIT {

    private static final ConditionFactory SOON = await().atMost(Duration.ofSeconds(30));
    private static final AtomicInteger CLIENTS = new AtomicInteger();

    private static DatabaseCredentials database;
    private static Collector collector;
    private static Collector unused;
    private static Replica plain;
    private static Replica talkative;

    @BeforeAll
    static void start() throws IOException {
        database = TestDatabase.create();
        collector = new Collector();
        unused = new Collector();
        var environment = Replica.environment(database);
        environment.putAll(unused.settings());
        environment.put("QUARKUS_SHUTDOWN_DELAY", "1s");
        // The tests hold moves up, and a slow machine must not make that an outage.
        environment.put("quarkus.datasource.jdbc.additional-jdbc-properties.socketTimeout", "60");
        plain = Replica.launch(environment);
        environment.putAll(collector.settings());
        environment.put("QUARKUS_OTEL_SDK_DISABLED", "false");
        environment.put("QUARKUS_LOG_CONSOLE_JSON_ENABLED", "true");
        environment.put("QUARKUS_HTTP_ACCESS_LOG_ENABLED", "true");
        environment.put("CUBILETE_RATE_LIMIT", "1");
        environment.put("CUBILETE_TRUSTED_PROXIES", "127.0.0.1");
        environment.put("CUBILETE_MAX_REQUESTS", "2");
        talkative = Replica.launch(environment);
        plain.awaitReady();
        talkative.awaitReady();
    }

    @AfterAll
    static void stop() {
        Stream.of(plain, talkative).parallel().forEach(Replica::close);
        collector.close();
        unused.close();
    }

    @Test
    void replicasThatStartTogetherPassEveryProbe() {
        for (var probe : List.of("started", "live", "ready")) {
            assertThat(Probe.health(plain, probe)).isEqualTo(200);
            assertThat(Probe.health(talkative, probe)).isEqualTo(200);
        }
    }

    @Test
    void metricsCountMovesWatchersCachesAndPools() {
        var game = plain.api().create("generala", "{}");
        plain.api().get(game + "/advice").expect(200);
        try (var watch = new Watch(plain.url() + game + "/stream")) {
            watch.awaitEvents(1);
            assertThat(Probe.metrics(plain))
                    .contains("cubilete_moves_total{game=\"generala\"", "cubilete_watchers 1.0", "cubilete_pool_busy{")
                    .contains("cache_size{cache=\"generala-solutions\"", "http_server_requests_seconds_bucket{")
                    .contains("agroal_active_count{", "agroal_awaiting_count{");
        }
    }

    @Test
    void everyAnswerIsReportedByItsRouteAndNeverByItsId() throws SQLException {
        var game = plain.api().create("generala", "{}");
        var id = game.substring("/generala/".length());
        var roll = game + "/roll";
        send(request(), "POST", roll).expect(200);
        send(request().body("{\"" + id + "\": 1}"), "POST", roll).expect(400);
        send(request(), "GET", roll).expect(405);
        send(request(), "PUT", roll).expect(405);
        send(request(), "GET", game + "/nowhere").expect(404);
        send(request(), "GET", "/oca/" + id).expect(404);
        send(request(), "GET", "/oca/presets?from=" + id + "&cursor=holds-an-id")
                .expect(400);
        send(request().body(new byte[300_000]), "POST", roll).expect(413);
        var preflight = request().headers("Origin", "http://localhost", "Access-Control-Request-Method", "POST");
        send(preflight, "OPTIONS", roll).expect(200);
        try (var lock = lockTheLog()) {
            var first = holdUp(() -> send(request(), "GET", game + "/events"));
            var second = holdUp(() -> send(request(), "GET", game + "/events"));
            send(request(), "POST", roll).refused(503, "unavailable", "overloaded");
            lock.commit();
            first.join().expect(200);
            second.join().expect(200);
        }
        SOON.until(() -> send(RestAssured.given(), "GET", roll).status() == 429);

        SOON.untilAsserted(() -> assertThat(requestSeries())
                .contains(
                        "POST 200 /generala/{id}/roll",
                        "POST 400 /generala/{id}/roll",
                        "GET 405 /generala/{id}/roll",
                        "other 405 /generala/{id}/roll",
                        "GET 404 other",
                        "GET 404 /oca/{id}",
                        "GET 400 /oca/presets",
                        "POST 413 /generala/{id}/roll",
                        "OPTIONS 200 /generala/{id}/roll",
                        "POST 503 /generala/{id}/roll",
                        "GET 429 /generala/{id}/roll"));
        assertThat(Probe.metrics(talkative)).doesNotContain(id, "nowhere");

        awaitSpans();
        assertThat(collector.received()).contains("POST /generala/{id}/roll").doesNotContain(id);
        assertThat(talkative.log())
                .contains("POST /generala/***/roll", "&cursor=***")
                .doesNotContain(id);
    }

    @Test
    void aFailureIsLoggedAsJsonWithItsTraceAndWithoutItsSecrets() {
        var created = plain.api().post("/oca", "{'players': ['Sara', 'Juan'], 'access': 'seats'}");
        var id = created.at("/id");
        var token = created.at("/tokens/Sara");
        var game = " where id = '" + id + "'";
        var seed = TestDatabase.execute(database, "select encode(seed, 'hex') from games" + game)
                .get(0);
        // The exception for a status that cannot be read quotes it.
        var nonsense = String.join(" ", id, token, seed);
        TestDatabase.execute(database, "update games set state = replace(state, 'playing', '" + nonsense + "')" + game);

        send(request().header("Authorization", "Bearer " + token), "POST", "/oca/" + id + "/move")
                .expect(500);

        awaitSpans();
        assertThat(talkative.log().lines().map(Json::parse).filter(line -> line.has("exception")))
                .singleElement()
                .satisfies(line -> {
                    assertThat(line.get("level").asText()).isEqualTo("ERROR");
                    assertThat(line.get("exception").toString()).contains("*** *** ***");
                    assertThat(collector.received())
                            .contains(asSent(line.at("/mdc/traceId").asText()));
                });
        assertThat(talkative.log() + collector.received()).doesNotContain(id, token, seed);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void onSigtermRequestsFinishAndStreamsResumeElsewhere() throws SQLException {
        var game = plain.api().create("generala", "{}");
        try (var watch = new Watch(plain.url() + game + "/stream");
                var lock = lockTheLog()) {
            watch.awaitEvents(3);
            var roll = holdUp(() -> plain.api().post(game + "/roll", "{}"));

            ProcessHandle.of(plain.pid()).orElseThrow().destroy();

            assertThat(watch.awaitEnd().lines()).doesNotContain("(cut)");
            SOON.until(() -> plain.log().contains("Waiting for HTTP requests to complete"));
            assertThat(Probe.health(plain, "ready")).isEqualTo(503);
            lock.commit();
            roll.join().expect(200);
        }
        plain.awaitExit();
        assertThat(plain.log()).contains("cubilete stopped").doesNotContain("WARN", "ERROR", "{\"timestamp\"");
        assertThat(unused.received())
                .as("spans of a replica that was not asked for them")
                .isEmpty();
        try (var resumed =
                new Watch(talkative.url() + game + "/stream", "Last-Event-ID", "3", "X-Forwarded-For", "192.0.2.0")) {
            assertThat(resumed.awaitEvents(1).ids()).containsExactly(4);
        }
    }

    /** Each from a client of its own, to stay within the rate limit. */
    private static RequestSpecification request() {
        return RestAssured.given().header("X-Forwarded-For", "192.0.2." + CLIENTS.incrementAndGet());
    }

    private static Exchange send(RequestSpecification request, String method, String path) {
        return new Exchange(request.request(method, talkative.url() + path));
    }

    private static List<String> requestSeries() {
        return Probe.metrics(talkative)
                .lines()
                .filter(line -> line.startsWith("http_server_requests_seconds_count"))
                .map(line -> line.replaceFirst(".*method=\"(.*?)\".*status=\"(.*?)\".*uri=\"(.*?)\".*", "$1 $2 $3"))
                .toList();
    }

    /** Spans leave in order, so all have arrived once one more has, in a trace that the caller began. */
    private static void awaitSpans() {
        var trace = UUID.randomUUID().toString().replace("-", "");
        send(request().header("traceparent", "00-" + trace + "-00000000000000a1-01"), "GET", "/dice/1.svg");
        SOON.until(() -> collector.received().contains(asSent(trace)));
    }

    private static String asSent(String traceId) {
        assertThat(traceId).hasSize(32);
        return new String(HexFormat.of().parseHex(traceId), ISO_8859_1);
    }

    private static Connection lockTheLog() throws SQLException {
        var connection = database.connect();
        connection.setAutoCommit(false);
        try (var statement = connection.createStatement()) {
            statement.execute("lock table events");
        }
        return connection;
    }

    /** Sends a request, and returns once it waits for the lock. */
    private static CompletableFuture<Exchange> holdUp(Supplier<Exchange> request) {
        int before = TestDatabase.execute(database, TestDatabase.LOCK_WAITS).size();
        var answer = CompletableFuture.supplyAsync(request, task -> new Thread(task).start());
        SOON.until(() -> TestDatabase.execute(database, TestDatabase.LOCK_WAITS).size() > before);
        return answer;
    }
}
