package cubilete.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.club.Family;
import cubilete.platform.json.Json;
import cubilete.testing.Receiver;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DeliveryIT {

    @Test
    void oneReplicaAtATimeDeliversAndAnotherGoesOnWhenThatOneIsKilled() {
        var environment = Replica.environment(TestDatabase.create());
        try (var receiver = new Receiver()) {
            environment.put("CUBILETE_WEBHOOK_URLS", receiver.url());
            var first = Replica.launch(environment).awaitReady();
            var club = new Family(first.api(), Family.SHORT);
            var underWay = new AtomicInteger();
            var overlaps = new AtomicInteger();
            var hook = Hook.add(club, receiver, "").answering(exchange -> {
                overlaps.addAndGet(underWay.getAndIncrement());
                // Slow enough for the first replica to be at it still when the others are there.
                Thread.sleep(first.isAlive() ? 300 : 2);
                underWay.decrementAndGet();
                exchange.sendResponseHeaders(204, -1);
            });
            var names =
                    IntStream.range(0, 1_000).mapToObj(number -> "P" + number).toList();
            club.as("Sara")
                    .post(club.path + "/roster", "{'names': " + Json.write(names) + "}")
                    .expect(200);

            try (first;
                    var second = Replica.launch(environment);
                    var third = Replica.launch(environment)) {
                second.awaitReady();
                third.awaitReady();
                int before = hook.posts().size();
                await().atMost(Duration.ofMinutes(1)).until(() -> hook.posts().size() > before + 3);
                first.kill();
                await().atMost(Duration.ofMinutes(2)).until(() -> hook.seqs().contains(1_001));
            }

            assertThat(overlaps).hasValue(0);
            assertThat(hook.seqs().stream().distinct())
                    .containsExactlyElementsOf(
                            IntStream.rangeClosed(2, 1_001).boxed().toList());
            assertThat(hook.posts().stream().map(Receiver.Post::id).distinct()).hasSize(1_000);
            assertThat(hook.posts()).as("with those since the last save again").hasSizeLessThan(1_020);
        }
    }
}
