package cubilete.service;

import cubilete.store.GameRepository;
import cubilete.store.GameWriter;
import cubilete.store.ReplyRow;
import cubilete.store.Signals;
import cubilete.table.Code;
import cubilete.work.Workshop;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Saves changes and announces them. It takes no lock: an attempt that loses a race is simply made again. */
@Singleton
class Ledger {

    /**
     * One try at a request. It is empty if another request came first.
     *
     * @param <T> its outcome
     */
    @FunctionalInterface
    interface Attempt<T> {
        Optional<T> make(Workshop.Place place);
    }

    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration LONGEST_PAUSE = Duration.ofMillis(10);

    private final GameRepository games;
    private final GameWriter writer;
    private final Signals signals;
    private final Workshop workshop;
    private final MeterRegistry metrics;

    Ledger(GameRepository games, GameWriter writer, Signals signals, Workshop workshop, MeterRegistry metrics) {
        this.games = games;
        this.writer = writer;
        this.signals = signals;
        this.workshop = workshop;
        this.metrics = metrics;
    }

    <T> Optional<T> once(Caller caller, Attempt<T> attempt) {
        try (var place = workshop.claim(Workshop.Job.LONG_REQUEST, caller.budget())) {
            return attempt.make(place);
        }
    }

    <T> T untilSaved(Kind<?> kind, Caller caller, Attempt<T> attempt) {
        var limit = Instant.now().plus(PATIENCE);
        do {
            var result = once(caller, attempt);
            if (result.isPresent()) {
                return result.get();
            }
            metrics.counter("cubilete.conflicts", "game", kind.name()).increment();
            // Whoever won may still be committing.
            LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(LONGEST_PAUSE.toNanos()));
        } while (Instant.now().isBefore(limit));
        throw Code.UNAVAILABLE.because("Too many requests are racing for this game. Try again in a moment.");
    }

    /** Saves the change, with its answer if the caller may ask again. */
    Optional<Answer> commit(Change<?> change, Caller caller, Answer answer) {
        var reply = caller.retryKey() == null ? null : caller.retryKey().seal(answer);
        return save(change, reply) ? Optional.of(answer) : Optional.empty();
    }

    boolean save(Change<?> change, @Nullable ReplyRow reply) {
        var match = change.before();
        if (change.isDeserted()) {
            return delete(match.id(), match.version());
        }
        if (change.isEmpty() && reply == null) {
            return true;
        }
        boolean saved = writer.save(change.write(reply), change.rematchWrite());
        if (saved) {
            metrics.counter("cubilete.moves", "game", match.kind().name()).increment();
            signals.announce(match.id());
        }
        return saved;
    }

    boolean delete(UUID id, int version) {
        boolean deleted = games.deleteAt(id, version);
        if (deleted) {
            signals.announce(id);
        }
        return deleted;
    }
}
