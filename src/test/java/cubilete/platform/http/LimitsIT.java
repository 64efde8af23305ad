package cubilete.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.Watch;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Every limit, on the packaged service with a heap of 256 MB. Each test is its own client, behind a trusted proxy. */
class LimitsIT {

    private static final AtomicInteger CLIENTS = new AtomicInteger();
    private static final String ENDLESS = "{'diceCount': 1, 'dieFaces': 2, 'squares': ["
            + IntStream.rangeClosed(1, 31)
                    .mapToObj(half -> "{'square': " + (2 * half - 1) + ", 'effect': 'jump', 'to': 0}")
                    .collect(joining(","))
            + "]}";

    private static DatabaseCredentials database;
    private static Replica replica;

    private final String address = "192.0.2." + CLIENTS.incrementAndGet();
    private final Api api = replica.api().with("X-Forwarded-For", address);

    @BeforeAll
    static void start() {
        database = TestDatabase.create();
        var environment = Replica.environment(database);
        environment.putAll(Map.of(
                "CUBILETE_RATE_LIMIT",
                "20",
                "CUBILETE_TRUSTED_PROXIES",
                "127.0.0.1",
                "CUBILETE_MAX_REQUESTS",
                "8",
                "CUBILETE_MAX_STREAMS",
                "120"));
        replica = Replica.launch(environment).awaitReady();
    }

    @AfterAll
    static void stop() {
        replica.close();
        assertThat(replica.log()).doesNotContain("OutOfMemoryError", "ERROR");
    }

    private static Api stranger() {
        return replica.api().with("X-Forwarded-For", "2001:db8:" + CLIENTS.incrementAndGet() + "::1");
    }

    @Test
    void aGameEndsAtTwentyThousandEventsAndCanStillBeRead() {
        var names = IntStream.range(0, 20).mapToObj(seat -> "'easy'").collect(joining(","));
        var created = api.with("Idempotency-Key", UUID.randomUUID().toString())
                .post("/oca", "{'bots': [" + names + "], 'seed': 'long', 'rules': " + ENDLESS + "}");
        var game = api.get(created.expect(201).header("Location"));
        assertThat(game.at("/endReason")).isEqualTo("eventLimit");
        assertThat(game.at("/winners")).isEqualTo("[]");
        assertThat(api.events(created.header("Location"))).hasSizeBetween(19_990, 20_000);
    }

    @Test
    void twentyChampionsPlayUnderTheLargestPointsAndATwentyFirstIsRefused() {
        var champions = "'champion',".repeat(19) + "'champion'";
        var rules =
                "{'rounds': 12, 'servedBonus': 1000, 'points': {'doble': 997, 'escalera': 998, 'full': 999, 'poker': 1000, 'generala': 1000, 'generalaDoble': 1000}}";
        assertThat(api.post("/generala", "{'bots': [" + champions + "], 'rules': " + rules + "}")
                        .at("/endReason"))
                .isEqualTo("completed");
        api.post("/generala", "{'players': ['Sara'], 'bots': [" + champions + "]}")
                .refused(409, "game-full", "20");
    }

    @Test
    void theLargestBodyAndScriptAreServed() {
        var game = api.create("oca", "{'players': ['Sara']}" + " ".repeat(256 * 1024 - 21));
        assertThat(api.commands(game, ("move Sara 1, 1" + " ".repeat(110) + "\n").repeat(2_000))
                        .expect(200)
                        .text()
                        .lines())
                .hasSize(2_000);
        api.post("/oca", "[".repeat(200_000)).refused(400, "invalid-request", "16 levels");
    }

    @Test
    void theLargestSimulationsRunAndLargerOnesAreRefused() {
        stranger()
                .post("/generala/simulations", "{'bots': ['optimal', 'medium'], 'games': 500000}")
                .expect(200);
        stranger()
                .post("/generala/simulations", "{'bots': ['champion', 'optimal'], 'games': 20000}")
                .expect(200);
        stranger()
                .post("/oca/simulations", "{'playerCount': 20, 'games': 50000, 'rules': {'preset': 'classic'}}")
                .expect(200);
        stranger()
                .post("/oca/simulations", "{'playerCount': 2, 'games': 500001}")
                .refused(400, "invalid-request", "1,000,000");
        stranger()
                .post("/oca/simulations", "{'games': 500000, 'rules': " + ENDLESS + "}")
                .refused(400, "invalid-request", "100,000,000");
    }

    @Test
    void aClientPastItsRateWaitsAndOthersDoNot() {
        Supplier<Exchange> simulate = () -> api.post("/oca/simulations", "{'games': 1}");
        var refusal = Stream.generate(simulate)
                .limit(10)
                .filter(answer -> answer.status() != 200)
                .findFirst()
                .orElseThrow();
        assertThat(refusal.refused(429, "too-many-requests", "20 requests").header("Retry-After"))
                .isEqualTo("1");
        stranger().post("/oca/simulations", "{'games': 1}").expect(200);
        await().pollInterval(Duration.ofSeconds(1)).until(() -> simulate.get().status() == 200);
    }

    @Test
    void streamsAreCappedForAClientAndForTheReplica() {
        var stream = replica.url() + api.create("oca", "{}") + "/stream";
        var open = new ArrayList<Watch>();
        Consumer<String> openOne = client -> await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofSeconds(20))
                .until(() -> {
                    var watch = new Watch(stream, "X-Forwarded-For", client);
                    return watch.status() == 200 && open.add(watch);
                });
        IntStream.range(0, 100).forEach(each -> openOne.accept(address));
        await().until(() -> new Watch(stream, "X-Forwarded-For", address)
                .awaitEnd()
                .lines()
                .toString()
                .contains("100 streams"));
        IntStream.range(0, 20).forEach(each -> openOne.accept("198.51.100.1"));
        assertThat(new Watch(stream, "X-Forwarded-For", "198.51.100.2").status())
                .isEqualTo(503);
        stranger().post("/oca").expect(201);
        open.forEach(Watch::close);
    }

    @Test
    void unfinishedUploadsNeitherFillTheHeapNorKeepMovesOut() throws IOException {
        var uploads = new ArrayList<Socket>();
        for (int each = 0; each < 1_200; each++) {
            var socket = new Socket(InetAddress.getLoopbackAddress(), replica.port());
            uploads.add(socket);
            var head =
                    "POST /oca HTTP/1.1\r\nHost: localhost\r\nContent-Length: 250001\r\nX-Forwarded-For: 2001:db8:ffff:"
                            + each + "::1\r\n\r\n";
            socket.getOutputStream().write((head + " ".repeat(250_000)).getBytes(UTF_8));
        }
        api.post("/oca", "{}").expect(201);
        for (var socket : uploads) {
            socket.close();
        }
        await().until(() -> api.post("/oca", "{}" + " ".repeat(250_000)).status() == 201);
    }

    @Test
    void overloadIsRefusedWithoutWaiting() throws SQLException {
        var game = api.create("oca", "{'players': ['Sara']}");
        var client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        var read = HttpRequest.newBuilder(URI.create(replica.url() + game))
                .header("X-Forwarded-For", address)
                .build();
        try (var connection = database.connect();
                var statement = connection.createStatement()) {
            statement.execute("begin; lock table games");
            var answers = Stream.generate(() -> client.sendAsync(read, HttpResponse.BodyHandlers.ofString()))
                    .limit(12)
                    .toList();
            await().pollInterval(Duration.ofMillis(10))
                    .until(() ->
                            answers.stream().filter(CompletableFuture::isDone).count() >= 4);
            statement.execute("commit");
            assertThat(answers.stream()
                            .map(CompletableFuture::join)
                            .filter(answer -> answer.body().contains("overloaded")))
                    .hasSize(4)
                    .allMatch(answer -> answer.statusCode() == 503);
        }
        api.get(game).expect(200);
    }
}
