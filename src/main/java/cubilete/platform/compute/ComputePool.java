package cubilete.platform.compute;

import static java.util.Objects.requireNonNull;

import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.platform.limits.Budget;
import cubilete.platform.limits.SharedPool;
import cubilete.text.Words;
import io.micrometer.core.instrument.Counter;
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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The small pool for heavy work. It has no queue. Each kind of work has its own places, so none starves another, and no
 * client may take the last of them.
 */
@Singleton
public class ComputePool {

    /** How many jobs of a kind run at once, and what one costs its caller, in requests. */
    public enum Job {
        SIMULATION(2, 50),
        SOLVE(3, 10),
        /** A solve that ordinary play needs: for a preset, or for a game whose tables this replica lacks. */
        PLAY(3, 0),
        /** A solve by which a rated game will be judged. It has its own places, so that no slower one makes a move wait. */
        JUDGING(3, 10),
        /** A request that handles thousands of events or rows. */
        LONG_REQUEST(3, 10),
        /** A file that is sent as it is read. It has its own places, since its client sets the pace. */
        DOWNLOAD(3, 50);

        private final int places;
        private final int price;

        Job(int places, int price) {
            this.places = places;
            this.price = price;
        }
    }

    /** A claim to a place, for work that finds out only as it goes whether it needs one. */
    public final class Permit implements AutoCloseable {

        private final Job job;
        private final Budget budget;
        private SharedPool.@Nullable Lease place;

        private Permit(Job job, Budget budget) {
            this.job = job;
            this.budget = budget;
        }

        /** Takes the place unless it has it, or refuses at once. */
        public void take() {
            if (place != null) {
                return;
            }
            try {
                place = requireNonNull(pools.get(job)).lease(budget.client()).growTo(1);
            } catch (Refusal refusal) {
                refused(job).increment();
                throw refusal;
            }
            if (job.price > 0) {
                budget.spend(job.price);
            }
        }

        @Override
        public void close() {
            if (place != null) {
                place.close();
            }
        }
    }

    private final Map<Job, SharedPool> pools = new EnumMap<>(Job.class);
    private final ExecutorService threads = Executors.newCachedThreadPool(job -> new Thread(job, "compute"));
    private final MeterRegistry metrics;

    ComputePool(MeterRegistry metrics) {
        this.metrics = metrics;
        for (var job : Job.values()) {
            var pool = new SharedPool(job.places, job.places - 1, () -> ErrorCode.UNAVAILABLE.because("limit.compute"));
            pools.put(job, pool);
            refused(job);
            metrics.gauge("cubilete.pool.busy", Tags.of("job", Words.of(job)), pool, SharedPool::used);
        }
    }

    public Permit claim(Job job, Budget budget) {
        return new Permit(job, budget);
    }

    /** Starts the work on a thread of its own, or refuses at once. */
    public <T> CompletableFuture<T> run(Job job, Budget budget, Supplier<T> work) {
        var permit = claim(job, budget);
        try {
            permit.take();
            return CompletableFuture.supplyAsync(() -> finish(permit, work), threads);
        } catch (RuntimeException e) {
            permit.close();
            throw e;
        }
    }

    void stop(@Observes ShutdownEvent event) {
        threads.shutdownNow();
    }

    private Counter refused(Job job) {
        return metrics.counter("cubilete.pool.refused", "job", Words.of(job));
    }

    /** The place is free before the answer leaves, so a caller who asks one thing at a time always finds it. */
    private static <T> T finish(Permit permit, Supplier<T> work) {
        try (permit) {
            return work.get();
        }
    }
}
