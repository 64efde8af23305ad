package cubilete.testing;

import static org.awaitility.Awaitility.await;

import cubilete.club.game.Dispatcher;
import io.quarkus.arc.Arc;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Callable;

/** The background jobs of the service that a {@code @QuarkusTest} runs. */
public final class Jobs {

    private Jobs() {}

    /** Waits for what they do. */
    public static void waitUntil(Callable<Boolean> done) {
        await().atMost(Duration.ofMinutes(2))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .until(done);
    }

    /** Saves a test the wait for the dispatcher's next look. */
    public static void countReports(String club) {
        Arc.container().instance(Dispatcher.class).get().countAll(UUID.fromString(club));
    }
}
