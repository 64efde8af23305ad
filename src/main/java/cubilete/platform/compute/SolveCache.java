package cubilete.platform.compute;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import cubilete.platform.limits.Budget;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * Solved rule sets, within a tenth of the heap. Requests for one key share one solve, and what is asked for often
 * outlasts a stream of keys that are each asked for once.
 *
 * @param <K> the rules
 * @param <V> their solution
 */
public final class SolveCache<K, V> {

    /** Bounds the number of entries too, however small their tables. */
    private static final int OVERHEAD_BYTES = 16_384;

    private final AsyncCache<K, V> cache;
    private final ComputePool compute;

    public SolveCache(String name, ToLongFunction<V> bytes, ComputePool compute, MeterRegistry metrics) {
        this.compute = compute;
        cache = Caffeine.newBuilder()
                .maximumWeight(Runtime.getRuntime().maxMemory() / 10)
                .<K, V>weigher((key, value) -> Math.toIntExact(bytes.applyAsLong(value) + OVERHEAD_BYTES))
                .recordStats()
                .buildAsync();
        CaffeineCacheMetrics.monitor(metrics, cache, name);
    }

    public boolean has(K key) {
        return find(key).filter(CompletableFuture::isDone).isPresent();
    }

    public Optional<CompletableFuture<V>> find(K key) {
        return Optional.ofNullable(cache.getIfPresent(key));
    }

    public CompletableFuture<V> get(K key, ComputePool.Job job, Budget budget, Supplier<V> solve) {
        return cache.get(key, (missing, executor) -> compute.run(job, budget, solve));
    }
}
