package cubilete.platform.limits;

import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;

/** The part of the heap for requests under way, and for answers that their clients have not taken yet. */
@Singleton
public class MemoryPool {

    /** Ordinary moves are smaller, and few enough to be let in whatever the others hold. */
    private static final long SMALL = 256 * 1024;

    /** The rest is for caches, streams and the framework. */
    private final long capacity = Runtime.getRuntime().maxMemory() * 2 / 5;

    private final long share = capacity / 2;
    private final SharedPool pool = new SharedPool(capacity, share);

    MemoryPool(MeterRegistry metrics) {
        metrics.gauge("cubilete.memory.held.bytes", pool, SharedPool::used);
    }

    /** Counts memory that is in use already, and so cannot be refused. */
    public SharedPool.Lease count(String client, long bytes) {
        return pool.lease(client).growTo(bytes, Long.MAX_VALUE, Long.MAX_VALUE);
    }

    public SharedPool.Lease take(String client, long bytes) {
        return pool.lease(client).growTo(bytes);
    }

    SharedPool.Lease lease(String client) {
        return pool.lease(client);
    }

    /** A client passes its share only with one request that needs it, and the largest leave an eighth for the rest. */
    void grow(SharedPool.Lease lease, long bytes) {
        if (bytes <= SMALL) {
            lease.growTo(bytes, Long.MAX_VALUE, capacity * 3 / 4);
        } else {
            lease.growTo(bytes, bytes > capacity / 8 ? capacity * 7 / 8 : capacity, Math.max(share, bytes + 4 * SMALL));
        }
    }
}
