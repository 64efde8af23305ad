package cubilete.platform.limits;

import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Something that a replica has only so much of, and of which one client may hold only a share. */
public final class SharedPool {

    /** One holder's part. Closing it gives that back, for good. */
    public final class Lease implements AutoCloseable {

        private final String client;
        private long size;
        private boolean closed;

        private Lease(String client) {
            this.client = client;
        }

        /**
         * Grows to that size, or refuses at once and gives back what it held. Holders that grow together would
         * otherwise all be refused, each for the room that the others have not let go of yet.
         */
        public Lease growTo(long newSize) {
            return growTo(newSize, capacity, share);
        }

        /** The same, under other limits for the pool and for the client. */
        Lease growTo(long newSize, long poolLimit, long clientLimit) {
            synchronized (SharedPool.this) {
                long more = newSize - size;
                if (closed || more <= 0) {
                    return this;
                }
                if (!client.isEmpty() && held.getOrDefault(client, 0L) + more > clientLimit) {
                    throw giveUp(greedy);
                }
                if (used + more > poolLimit) {
                    throw giveUp(full);
                }
                add(more);
                return this;
            }
        }

        @Override
        public void close() {
            synchronized (SharedPool.this) {
                add(-size);
                closed = true;
            }
        }

        private Refusal giveUp(Supplier<Refusal> reason) {
            add(-size);
            return reason.get();
        }

        private void add(long amount) {
            size += amount;
            used += amount;
            held.compute(client, (key, before) -> {
                long after = before == null ? amount : before + amount;
                return after == 0 ? null : after;
            });
        }
    }

    private final long capacity;
    private final long share;
    private final Supplier<Refusal> full;
    private final Supplier<Refusal> greedy;
    private final Map<String, Long> held = new HashMap<>();
    private long used;

    public SharedPool(long capacity, long share) {
        this(capacity, share, () -> ErrorCode.UNAVAILABLE.because("limit.overloaded"));
    }

    public SharedPool(long capacity, long share, Supplier<Refusal> full) {
        this(capacity, share, full, () -> ErrorCode.TOO_MANY_REQUESTS.because("limit.share"));
    }

    public SharedPool(long capacity, long share, Supplier<Refusal> full, Supplier<Refusal> greedy) {
        this.capacity = capacity;
        this.share = share;
        this.full = full;
        this.greedy = greedy;
    }

    /** An empty lease. A client with no name is held to no share. */
    public Lease lease(String client) {
        return new Lease(client);
    }

    public synchronized long used() {
        return used;
    }
}
