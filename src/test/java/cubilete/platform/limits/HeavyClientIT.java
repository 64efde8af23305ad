package cubilete.platform.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What one client can do to a replica with a heap of 256 MB and the default limits. */
class HeavyClientIT {

    private static final String HELD = "cubilete_memory_held_bytes";
    private static final String KEY = "Idempotency-Key";
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private static DatabaseCredentials database;
    private static Replica replica;

    private final Caller heavy = stranger();
    private final String key = UUID.randomUUID().toString();

    @BeforeAll
    static void start() {
        database = TestDatabase.create();
        replica = Replica.launch(Caller.environment(database)).awaitReady();
    }

    @AfterEach
    void allMemoryIsGivenBack() {
        await().atMost(PATIENCE).until(() -> replica.metric(HELD) == 0);
        assertThat(replica.log()).doesNotContain("OutOfMemoryError", "ERROR");
    }

    @AfterAll
    static void stop() {
        replica.close();
    }

    private static Caller stranger() {
        return Caller.stranger(replica);
    }

    @Test
    void theLargestAnswerOfAllIsServedKeptAndRepeated() {
        var script = Outsize.table(heavy, Outsize.name(30)) + "/commands";
        Function<Caller, HttpResponse<byte[]>> play =
                caller -> caller.post(script, "move " + Outsize.name(0), KEY, key, "Accept", "application/json");
        var first = play.apply(stranger());
        assertThat(first.statusCode()).isEqualTo(200);
        assertThat(first.body()).hasSizeGreaterThan(24_000_000);
        await().until(() -> replica.metric(HELD) == 0);
        assertThat(Arrays.equals(play.apply(heavy).body(), first.body())).isTrue();
    }

    @Test
    void largeRequestsAtOnceAreServedOrRefused() {
        heavy.post("/oca", Outsize.BOTS, KEY, key);
        assertThat(Together.run(
                        15,
                        each -> stranger().post("/oca", Outsize.BOTS, KEY, key).statusCode()))
                .contains(201)
                .isSubsetOf(201, 503);
        var tables =
                Stream.generate(() -> Outsize.table(stranger(), "")).limit(2).toList();
        assertThat(Together.run(
                        2,
                        each -> stranger()
                                .post(tables.get(each) + "/start", "", KEY, key)
                                .statusCode()))
                .isSubsetOf(200, 503);
        var review = Outsize.undoneGame(heavy, database) + "/review";
        assertThat(Together.run(16, each -> stranger().get(review).statusCode()))
                .contains(200)
                .isSubsetOf(200, 503);
        assertThat(Together.run(
                        60,
                        each -> stranger()
                                .post("/oca", "[" + "{},".repeat(87_000) + "{}]")
                                .statusCode()))
                .contains(400)
                .isSubsetOf(400, 503);
    }

    /** One test, since each part waits for the same 20 seconds. */
    @Test
    void whatAClientLeavesUnfinishedHoldsUpNobodyAndIsGivenUp() throws Exception {
        var longGame = stranger()
                .post("/oca", Outsize.BOTS, KEY, key)
                .headers()
                .firstValue("Location")
                .orElseThrow();
        var sockets = new ArrayList<Socket>();
        try (var multiplexed = new TwoStreams(replica, longGame, heavy.create("/generala", "{}"))) {
            multiplexed.leaveUnread("/q/openapi");
            multiplexed.leaveUnread(longGame + "/events?limit=1000");
            sockets.add(Outsize.deaf(stranger(), "GET " + longGame + "/stream HTTP/1.1", ""));
            var uploader = stranger();
            var first = Outsize.stalledUpload(uploader);
            sockets.add(first);
            for (int each = 0; each < 64; each++) {
                sockets.add(Outsize.stalledUpload(uploader));
                sockets.add(Outsize.deafRepeat(heavy, key));
            }
            stranger().require("/oca", "{}" + " ".repeat(250_000));
            await().until(() -> stranger().post("/oca", Outsize.BOTS).statusCode() == 201);

            assertThat(replica.metric("cubilete_watchers")).isEqualTo(3);
            first.setSoTimeout((int) PATIENCE.toMillis());
            assertThat(new String(first.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 503")
                    .contains("20 seconds");
            await().atMost(PATIENCE)
                    .until(() -> replica.metric(HELD) < 1_000 && replica.metric("cubilete_watchers") == 1);
            await().until(() -> multiplexed.resets() == 3);
            assertThat(multiplexed.read()).contains(": keep-alive");
            uploader.require("/oca", "{}" + " ".repeat(250_000));
            heavy.require(multiplexed.readGame + "/roll", "");
            await().until(() -> multiplexed.read().contains("rolled"));
        } finally {
            for (var socket : sockets) {
                socket.close();
            }
        }
    }

    @Test
    void anAddressPaysForWhatItStoresAndItsOrdinaryMovesGoOn() {
        var game = heavy.create("/generala", "{}");
        var refusal = Stream.generate(() ->
                        heavy.post("/oca", Outsize.BOTS, KEY, UUID.randomUUID().toString()))
                .limit(15)
                .filter(answer -> answer.statusCode() != 201)
                .findFirst()
                .orElseThrow();
        assertThat(refusal.statusCode()).isEqualTo(429);
        assertThat(new String(refusal.body(), UTF_8)).contains("200 KiB a second");
        assertThat(refusal.headers().firstValueAsLong("Retry-After").orElseThrow())
                .isBetween(1L, 60L);
        heavy.require(game + "/roll", "");
        stranger().require("/oca", Outsize.BOTS);
    }

    @Test
    void anAnswerThatIsKeptWithNoEventIsPaidForToo() {
        var script = heavy.create("/oca", "{}") + "/commands";
        assertThat(Stream.generate(() -> heavy.post(
                                script,
                                "help\n".repeat(2_000),
                                KEY,
                                UUID.randomUUID().toString()))
                        .limit(200)
                        .anyMatch(answer -> new String(answer.body(), UTF_8).contains("KiB a second")))
                .isTrue();
    }

    @Test
    void anAddressListsOnlySoManyPublicGames() {
        var setup = "{\"players\": [\"Sara\"], \"public\": true}";
        IntStream.range(0, 5)
                .forEach(
                        repeat -> assertThat(heavy.post("/oca", setup, KEY, key).statusCode())
                                .isEqualTo(201));
        IntStream.range(1, 60).forEach(each -> heavy.require("/oca", setup));
        assertThat(Stream.generate(() -> heavy.post("/oca", setup).statusCode()).limit(3))
                .contains(429);
        heavy.api().post("/generala", setup).refused(429, "too-many-requests", "60 public games");
        heavy.require("/oca", "{}");
        stranger().require("/oca", setup);
    }

    @Test
    void noAddressTakesTheLastPlaceForHeavyWork() {
        var running = CompletableFuture.supplyAsync(
                () -> heavy.post("/generala/simulations", "{\"bots\": [\"champion\", \"optimal\"], \"games\": 20000}"));
        await().atMost(PATIENCE).until(() -> replica.metric("cubilete_pool_busy{job=\"simulation\"") == 1);
        heavy.api().post("/oca/simulations", "{'games': 1}").refused(429, "too-many-requests", "under way");
        stranger().require("/oca/simulations", "{\"games\": 1}");
        assertThat(running.join().statusCode()).isEqualTo(200);
    }

    @Test
    void eightChampionsUnderDifferentRulesPlayAtOnceWithNoFurtherSolve() {
        var games = IntStream.rangeClosed(1, 8)
                .mapToObj(points -> heavy.create(
                        "/generala",
                        "{\"players\": [\"Sara\"], \"bots\": [\"champion\"], \"order\": \"asListed\", \"rules\": {\"servedBonus\": "
                                + (10 + points) + "}}"))
                .toList();
        var evictions = "cache_evictions_total{cache=\"generala-prospects\"";
        await().until(() -> replica.metric("cache_size{cache=\"generala-prospects\"") <= 3);
        double before = replica.metric(evictions);
        Together.run(
                8,
                each -> Stream.of("ones", "twos", "threes", "fours", "fives", "sixes")
                        .map(box ->
                                heavy.require(games.get(each) + "/score", "{\"box\": \"" + box + "\", \"points\": 0}"))
                        .toList());
        assertThat(replica.metric(evictions)).isEqualTo(before).isGreaterThanOrEqualTo(5);
    }
}
