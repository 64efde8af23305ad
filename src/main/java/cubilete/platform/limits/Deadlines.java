package cubilete.platform.limits;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Ends waits that last too long. Almost every deadline is met, so setting one must cost next to nothing. */
@Singleton
public class Deadlines {

    /** A wait under way. Closing it says that it has ended in time. */
    public final class Deadline implements AutoCloseable {

        private final long dueNanos;
        private final Runnable action;

        private Deadline(long dueNanos, Runnable action) {
            this.dueNanos = dueNanos;
            this.action = action;
        }

        @Override
        public void close() {
            pending.remove(this);
        }
    }

    private final Set<Deadline> pending = ConcurrentHashMap.newKeySet();

    /** Runs the action, up to a second late, unless the deadline is closed first. */
    public Deadline after(Duration time, Runnable action) {
        var deadline = new Deadline(System.nanoTime() + time.toNanos(), action);
        pending.add(deadline);
        return deadline;
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void enforce() {
        long now = System.nanoTime();
        for (var deadline : List.copyOf(pending)) {
            if (now - deadline.dueNanos >= 0 && pending.remove(deadline)) {
                deadline.action.run();
            }
        }
    }
}
