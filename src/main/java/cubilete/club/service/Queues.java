package cubilete.club.service;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.util.concurrent.Uninterruptibles;
import cubilete.error.ErrorCode;
import java.time.Duration;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** Has this replica's requests for one thing take turns here, where waiting holds no connection to the database. */
final class Queues {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final LoadingCache<Object, Lock> locks =
            Caffeine.newBuilder().weakValues().build(key -> new ReentrantLock(true));

    <T> T inTurn(Object key, Supplier<T> work) {
        var lock = locks.get(key);
        if (!Uninterruptibles.tryLockUninterruptibly(lock, PATIENCE)) {
            throw ErrorCode.UNAVAILABLE.because("club.contended");
        }
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }
}
