package cubilete.webhook;

import static org.awaitility.Awaitility.await;

import com.google.common.collect.Streams;
import com.google.common.util.concurrent.RateLimiter;
import cubilete.club.Family;
import cubilete.platform.json.Json;
import cubilete.testing.Receiver;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import io.restassured.RestAssured;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;

/** How fast one webhook is delivered to a quick receiver. docs/performance.md has the method. */
public final class WebhookBench {

    private static final int RATE = 500;
    private static final int SECONDS = 30;
    private static final int BATCH = 50;
    private static final int BACKLOG = 20_000;

    private final Queue<Long> arrivals = new ConcurrentLinkedQueue<>();
    private final Family club;
    private final Hook hook;
    private int members;

    private WebhookBench(Replica replica, Receiver receiver) {
        club = new Family(replica.api(), "{}");
        hook = Hook.add(club, receiver, "");
    }

    public static void main(String[] args) throws Exception {
        var environment = Replica.environment(TestDatabase.create());
        try (var receiver = new Receiver()) {
            environment.put("CUBILETE_WEBHOOK_URLS", receiver.url());
            try (var replica = Replica.withImagesHeap(environment)) {
                var bench = new WebhookBench(replica, receiver);
                bench.keepUp("cold");
                bench.keepUp("warm");
                bench.catchUp();
            }
        }
        System.exit(0);
    }

    private void keepUp(String name) {
        int before = members;
        noteArrivals();
        var pace = RateLimiter.create((double) RATE / BATCH);
        long start = System.nanoTime();
        while (members < before + RATE * SECONDS) {
            pace.acquire();
            add(BATCH);
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        hook.awaitLevel();
        var millis = Streams.zip(
                        arrivals.stream(),
                        hook.posts().stream().skip(before),
                        (arrived, post) -> arrived
                                - Instant.parse(post.json().get("timestamp").asText())
                                        .toEpochMilli())
                .sorted()
                .toList();
        System.out.printf(
                "%s: %.0f events a second, delay: median %d ms, 99th percentile %d ms%n",
                name, millis.size() / seconds, millis.get(millis.size() / 2), millis.get(millis.size() * 99 / 100));
    }

    private void catchUp() {
        hook.answering(Receiver.Answer.status(503));
        IntStream.range(0, BACKLOG / 1_000).forEach(any -> add(1_000));
        noteArrivals();
        await().atMost(Duration.ofMinutes(5))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> arrivals.size() >= BACKLOG);
        System.out.printf(
                "backlog: %.0f events a second%n",
                BACKLOG * 1e3 / (Collections.max(arrivals) - Collections.min(arrivals)));
    }

    private void noteArrivals() {
        arrivals.clear();
        hook.answering(exchange -> {
            arrivals.add(System.currentTimeMillis());
            exchange.sendResponseHeaders(204, -1);
        });
    }

    /** Each member is one event. */
    private void add(int count) {
        var names = IntStream.range(members, members + count)
                .mapToObj(number -> "P" + number)
                .toList();
        members += count;
        RestAssured.given()
                .headers(club.as("Sara").headers())
                .body(Json.write(Map.of("names", names)))
                .contentType("application/json")
                .post(club.api.url() + club.path + "/roster")
                .then()
                .statusCode(200);
    }
}
