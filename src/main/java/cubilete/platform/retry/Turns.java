package cubilete.platform.retry;

import com.google.common.util.concurrent.Uninterruptibles;
import cubilete.error.ErrorCode;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/**
 * Has this replica's changes to one game or one club take turns, here, where waiting holds no connection to the database.
 *
 * <p>That also keeps dice fair. If the quicker of two requests won, a player could send two throws at once, and keep the
 * one after which less happens.
 */
@Singleton
public class Turns {

    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** It lasts for as long as anyone has or wants the turn. */
    private record Waiting(Lock turn, int count) {}

    private final Map<UUID, Waiting> bySubject = new ConcurrentHashMap<>();

    public <T> T take(UUID subject, Supplier<T> work) {
        var turn = bySubject
                .merge(
                        subject,
                        new Waiting(new ReentrantLock(true), 1),
                        (others, own) -> new Waiting(others.turn(), others.count() + 1))
                .turn();
        try {
            if (!Uninterruptibles.tryLockUninterruptibly(turn, PATIENCE)) {
                throw ErrorCode.UNAVAILABLE.because("service.contended");
            }
            try {
                return work.get();
            } finally {
                turn.unlock();
            }
        } finally {
            bySubject.computeIfPresent(
                    subject, (id, all) -> all.count() == 1 ? null : new Waiting(turn, all.count() - 1));
        }
    }
}
