package cubilete.platform.db;

import cubilete.error.Refusal;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/** Runs background work that will be tried again anyway, and keeps a stop from closing the database under it. */
@Singleton
public class JobRunner {

    private final ReadWriteLock running = new ReentrantReadWriteLock();
    private volatile boolean stopping;

    /** Returns whether it ran to its end. */
    public boolean run(String name, Runnable job) {
        return call(name, () -> {
                    job.run();
                    return true;
                })
                .isPresent();
    }

    /** Empty if it failed, or the service is stopping. */
    public <T> Optional<T> call(String name, Supplier<T> job) {
        running.readLock().lock();
        try {
            return stopping ? Optional.empty() : Optional.of(job.get());
        } catch (RuntimeException e) {
            report(name, e);
            return Optional.empty();
        } finally {
            running.readLock().unlock();
        }
    }

    /** A refusal only says that something is busy or gone. */
    public static void report(String name, RuntimeException failure) {
        if (!(failure instanceof Refusal || failure.getCause() instanceof Refusal)) {
            DatabaseErrors.report(name, failure);
        }
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        stopping = true;
        if (running.writeLock().tryLock(5, TimeUnit.SECONDS)) {
            running.writeLock().unlock();
        }
    }
}
