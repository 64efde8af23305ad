package cubilete.work;

import static java.util.Objects.requireNonNull;

import cubilete.table.Code;
import cubilete.table.Words;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** The small pool for heavy work. It has no queue, and each kind of work has its own places, so none starves another. */
@Singleton
public class Workshop {

    /** How many jobs of a kind run at once, and what one costs its caller, in requests. */
    public enum Job {
        SIMULATION(2, 50),
        SOLVE(3, 10),
        /** A computer player's tables have left the cache in the middle of its game. */
        RESOLVE(2, 0);

        private final int places;
        private final int price;

        Job(int places, int price) {
            this.places = places;
            this.price = price;
        }
    }

    private final Map<Job, Semaphore> places = new EnumMap<>(Job.class);
    private final ExecutorService threads = Executors.newCachedThreadPool(job -> new Thread(job, "workshop"));
    private final MeterRegistry metrics;

    Workshop(MeterRegistry metrics) {
        this.metrics = metrics;
        for (var job : Job.values()) {
            var free = new Semaphore(job.places);
            places.put(job, free);
            metrics.gauge(
                    "cubilete.pool.busy",
                    Tags.of("job", Words.of(job)),
                    free,
                    left -> job.places - left.availablePermits());
        }
    }

    /** Starts the work, or refuses at once. */
    public <T> CompletableFuture<T> run(Job job, Budget budget, Supplier<T> work) {
        var free = requireNonNull(places.get(job));
        if (!free.tryAcquire()) {
            metrics.counter("cubilete.pool.refused", "job", Words.of(job)).increment();
            throw Code.UNAVAILABLE.because("The pool for simulations and solves is full. Try again in a moment.");
        }
        try {
            budget.spend(job.price);
            return CompletableFuture.supplyAsync(() -> release(free, work), threads);
        } catch (RuntimeException e) {
            free.release();
            throw e;
        }
    }

    /** The place is free before the answer leaves, so a caller who asks one thing at a time always finds it. */
    private static <T> T release(Semaphore free, Supplier<T> work) {
        try {
            return work.get();
        } finally {
            free.release();
        }
    }

    void stop(@Observes ShutdownEvent event) {
        threads.shutdownNow();
    }
}
