package cubilete.platform.job;

import cubilete.error.Refusal;
import cubilete.platform.db.DatabaseErrors;
import cubilete.platform.retry.Overtaken;
import io.quarkus.runtime.ShutdownEvent;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs background work that will be tried again anyway, and keeps a stop from closing the database under it. */
@Singleton
public class JobRunner {

    /** One for each job that repeats. */
    private static final int THREADS = 14;

    private static final Duration MOMENT = Duration.ofMillis(250);

    private final ReadWriteLock running = new ReentrantReadWriteLock();
    private final Vertx vertx;
    private final Executor threads;
    private volatile boolean stopping;

    JobRunner(Vertx vertx) {
        this.vertx = vertx;
        threads = threads("jobs", THREADS);
    }

    /** Runs the step now, and then after each pause. While it returns true, more is waiting and there is no pause. */
    public void every(String name, Duration pause, BooleanSupplier step) {
        threads.execute(() -> {
            boolean more = false;
            try {
                more = call(name, step::getAsBoolean).orElse(false);
            } finally {
                if (!stopping) {
                    vertx.setTimer(more ? 1 : pause.toMillis(), timer -> every(name, pause, step));
                }
            }
        });
    }

    public Executor threads(String name, int count) {
        WorkerExecutor pool = vertx.createSharedWorkerExecutor(name, count);
        return work -> {
            if (!stopping) {
                pool.executeBlocking(Executors.callable(work), false);
            }
        };
    }

    /** Empty if it failed, or the service is stopping. */
    @ActivateRequestContext
    public <T> Optional<T> call(String name, Supplier<T> job) {
        running.readLock().lock();
        try {
            return stopping ? Optional.empty() : Optional.of(job.get());
        } catch (Exception e) {
            report(name, e);
            return Optional.empty();
        } finally {
            running.readLock().unlock();
        }
    }

    /** Does the items together or, if one of them fails that, each alone. So one that always fails holds up no other. */
    public static <T> void together(String name, List<T> items, Consumer<List<T>> work, Consumer<T> failed) {
        try {
            work.accept(items);
        } catch (Exception e) {
            if (DatabaseErrors.isOutage(e)) {
                throw e;
            } else if (items.size() > 1) {
                items.forEach(item -> together(name, List.of(item), work, failed));
            } else {
                report(name, e);
                items.forEach(failed);
            }
        }
    }

    /** As many of the items as can be dealt with in a moment, and at least one, so that a transaction keeps its locks briefly. */
    public static <T> Stream<T> forAMoment(List<T> items) {
        long start = System.nanoTime();
        return IntStream.range(0, items.size())
                .takeWhile(at -> at == 0 || System.nanoTime() - start < MOMENT.toNanos())
                .mapToObj(items::get);
    }

    /** Whether it only says that something is busy, gone or away for now. */
    static boolean passes(Exception failure) {
        return isRefusal(failure) || DatabaseErrors.isOutage(failure);
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        stopping = true;
        if (running.writeLock().tryLock(5, TimeUnit.SECONDS)) {
            running.writeLock().unlock();
        }
    }

    private static void report(String name, Exception failure) {
        if (!isRefusal(failure)) {
            DatabaseErrors.report(name, failure);
        }
    }

    private static boolean isRefusal(Exception failure) {
        return failure instanceof Refusal || failure instanceof Overtaken || failure.getCause() instanceof Refusal;
    }
}
