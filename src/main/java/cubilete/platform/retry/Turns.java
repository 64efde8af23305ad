package cubilete.platform.retry;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import cubilete.error.ErrorCode;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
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

    /** It lasts for as long as anyone has or wants the turn. Any thread may end a turn, so it is no lock. */
    private record Waiting(Semaphore turn, int count) {}

    private final Map<UUID, Waiting> bySubject = new ConcurrentHashMap<>();

    public <T> T take(UUID subject, Supplier<T> work) {
        var line = bySubject.merge(subject, first(), (others, own) -> new Waiting(others.turn(), others.count() + 1));
        if (line.count() > 1 && !Uninterruptibles.tryAcquireUninterruptibly(line.turn(), PATIENCE)) {
            leave(subject);
            throw ErrorCode.UNAVAILABLE.because("service.contended");
        }
        try {
            return work.get();
        } finally {
            end(subject);
        }
    }

    /** Never waits. If it is true, the caller has the turn until it calls {@link #end}. */
    boolean takeIfFree(UUID subject) {
        return bySubject.putIfAbsent(subject, first()) == null;
    }

    void end(UUID subject) {
        requireNonNull(bySubject.get(subject)).turn().release();
        leave(subject);
    }

    /** Whoever starts a line has the turn. */
    private static Waiting first() {
        return new Waiting(new Semaphore(0, true), 1);
    }

    private void leave(UUID subject) {
        bySubject.computeIfPresent(
                subject, (id, all) -> all.count() == 1 ? null : new Waiting(all.turn(), all.count() - 1));
    }
}
