package cubilete.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.platform.CubileteConfig;
import cubilete.platform.limits.Budget;
import cubilete.platform.limits.SharedPool;
import cubilete.platform.retry.Turns;
import jakarta.inject.Singleton;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * A step is as much work as a hundred moves, and a class sends thirty at once. So each client's steps take turns, and all
 * of them together leave a processor and half the threads to ordinary play.
 */
@Singleton
public class TrialQueue {
    /** The largest answer. */
    private static final long MEMORY = 1024 * 1024;

    private final Semaphore processors =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() - 1), true);
    private final Turns clients = new Turns();
    private final SharedPool places;

    TrialQueue(CubileteConfig config) {
        int underWay = Math.max(1, config.maxRequests() / 2);
        places = new SharedPool(underWay, underWay - underWay / 4);
    }

    /** For a whole request. */
    public <T> T inTurn(Budget budget, Supplier<T> request) {
        // As bulk data, so that a class that has used up its allowance stops no move from the same address.
        budget.allowBulk();
        try (var place = places.lease(budget.client())) {
            place.growTo(1);
            budget.hold(MEMORY);
            return budget.client().isEmpty()
                    ? request.get()
                    : clients.take(UUID.nameUUIDFromBytes(budget.client().getBytes(UTF_8)), request);
        }
    }

    /** For the part of one that only computes. That waits for nothing else, so this wait is short, and never refuses. */
    <T> T onAProcessor(Supplier<T> work) {
        processors.acquireUninterruptibly();
        try {
            return work.get();
        } finally {
            processors.release();
        }
    }
}
