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
        /** A solve that ordinary play needs: for a preset, or for a game whose tables have left the cache. */
        PLAY(3, 0),
        /** A request that handles thousands of events, and holds them all in memory. */
        LONG_REQUEST(3, 10);

        private final int places;
        private final int price;

        Job(int places, int price) {
            this.places = places;
            this.price = price;
        }
    }

    /** A claim to a place, for work that finds out only as it goes whether it needs one. */
    public final class Place implements AutoCloseable {
        private final Job job;
        private final Budget budget;
        private boolean taken;

        private Place(Job job, Budget budget) {
            this.job = job;
            this.budget = budget;
        }

        /** Takes the place unless it has it, or refuses at once. */
        public void take() {
            if (taken) {
                return;
            }
            taken = free(job).tryAcquire();
            if (!taken) {
                metrics.counter("cubilete.pool.refused", "job", Words.of(job)).increment();
                throw Code.UNAVAILABLE.because(
                        "The pool for simulations, solves and long requests is full. Try again in a moment.");
            }
            budget.spend(job.price);
        }

        @Override
        public void close() {
            if (taken) {
                taken = false;
                free(job).release();
            }
        }
    }

    private final Map<Job, Semaphore> places = new EnumMap<>(Job.class);
    private final ExecutorService threads = Executors.newCachedThreadPool(job -> new Thread(job, "workshop"));
    private final MeterRegistry metrics;

    Workshop(MeterRegistry metrics) {
        this.metrics = metrics;
        for (var job : Job.values()) {
            places.put(job, new Semaphore(job.places));
            metrics.gauge(
                    "cubilete.pool.busy",
                    Tags.of("job", Words.of(job)),
                    free(job),
                    left -> job.places - left.availablePermits());
        }
    }

    public Place claim(Job job, Budget budget) {
        return new Place(job, budget);
    }

    /** Starts the work on a thread of its own, or refuses at once. */
    public <T> CompletableFuture<T> run(Job job, Budget budget, Supplier<T> work) {
        var place = claim(job, budget);
        try {
            place.take();
            return CompletableFuture.supplyAsync(() -> finish(place, work), threads);
        } catch (RuntimeException e) {
            place.close();
            throw e;
        }
    }

    void stop(@Observes ShutdownEvent event) {
        threads.shutdownNow();
    }

    /** The place is free before the answer leaves, so a caller who asks one thing at a time always finds it. */
    private static <T> T finish(Place place, Supplier<T> work) {
        try (place) {
            return work.get();
        }
    }

    private Semaphore free(Job job) {
        return requireNonNull(places.get(job));
    }
}
