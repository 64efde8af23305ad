package cubilete.testing;

import static org.awaitility.Awaitility.await;

import cubilete.platform.outbox.Dispatcher;
import io.quarkus.arc.Arc;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduler;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** The background jobs of the service that a {@code @QuarkusTest} runs. */
public final class Jobs {

    private Jobs() {}

    /** Waits for what they do, and runs them meanwhile, since they would otherwise run only once or twice a second. */
    public static void runUntil(BooleanSupplier done) {
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(10))
                .until(() -> {
                    if (done.getAsBoolean()) {
                        return true;
                    }
                    runEach();
                    return false;
                });
    }

    private static void runEach() throws ReflectiveOperationException {
        var container = Arc.container();
        container.instance(Dispatcher.class).get().hurry();
        container.requestContext().activate();
        try {
            for (var job : container.instance(Scheduler.class).get().getScheduledJobs()) {
                var name = job.getMethodDescription().split("#", 2);
                var type = Class.forName(name[0]);
                var method = type.getDeclaredMethod(name[1]);
                if (method.getAnnotation(Scheduled.class).every().equals("1s")) {
                    method.setAccessible(true);
                    method.invoke(container.instance(type).get());
                }
            }
        } finally {
            container.requestContext().terminate();
        }
    }
}
