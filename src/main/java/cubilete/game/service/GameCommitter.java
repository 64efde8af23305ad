package cubilete.game.service;

import cubilete.engine.Game;
import cubilete.error.ErrorCode;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.Outcome;
import cubilete.game.codec.RowCodec;
import cubilete.game.store.ChangeNotifier;
import cubilete.game.store.GameCommit;
import cubilete.game.store.GameRepository;
import cubilete.game.store.GameWriter;
import cubilete.game.store.IdempotencyRecord;
import cubilete.game.view.GamePresenter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stores decisions and announces them. Each method says by an empty result that another request came first. */
@Singleton
class GameCommitter {

    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration LONGEST_PAUSE = Duration.ofMillis(10);

    private final GameRepository games;
    private final GameWriter writer;
    private final ChangeNotifier notifier;
    private final GamePresenter presenter;
    private final MeterRegistry metrics;

    GameCommitter(
            GameRepository games,
            GameWriter writer,
            ChangeNotifier notifier,
            GamePresenter presenter,
            MeterRegistry metrics) {
        this.games = games;
        this.writer = writer;
        this.notifier = notifier;
        this.presenter = presenter;
        this.metrics = metrics;
    }

    /** Repeats an attempt for as long as it loses races. */
    <T> T untilDone(GameType<?> type, Supplier<Optional<T>> attempt) {
        long start = System.nanoTime();
        do {
            var result = attempt.get();
            if (result.isPresent()) {
                return result.get();
            }
            metrics.counter("cubilete.conflicts", "game", type.name()).increment();
            // Whoever won may still be committing.
            LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(LONGEST_PAUSE.toNanos()));
        } while (System.nanoTime() - start < PATIENCE.toNanos());
        throw ErrorCode.UNAVAILABLE.because("game.contended");
    }

    <G extends Game<G>> Optional<GameResult<G>> commit(Decision<G> decision) {
        return save(decision, null) ? Optional.of(decision.answer()) : Optional.empty();
    }

    /** With a key, the answer is rendered first and stored in the same statement. */
    <G extends Game<G>> Optional<Outcome<G>> commit(Decision<G> decision, RequestOptions options) {
        var key = options.key();
        if (key == null) {
            return commit(decision).map(result -> result);
        }
        var response = presenter.show(decision.answer(), options.presentation());
        return save(decision, key.seal(response)) ? Optional.of(new Outcome.Kept<>(response)) : Optional.empty();
    }

    boolean delete(UUID id, int version) {
        boolean deleted = games.deleteAt(id, version);
        if (deleted) {
            notifier.announce(id);
        }
        return deleted;
    }

    private boolean save(Decision<?> decision, @Nullable IdempotencyRecord answer) {
        var game = decision.before();
        if (decision.desertsTheTable()) {
            return delete(game.id(), game.version());
        }
        if (decision.changesNothing() && answer == null) {
            return true;
        }
        var rematch = decision.newRematch().map(next -> toCommit(next, null)).orElse(null);
        boolean saved = writer.save(toCommit(decision.change(), answer), rematch);
        if (saved) {
            metrics.counter("cubilete.moves", "game", game.type().name()).increment();
            notifier.announce(game.id());
        }
        return saved;
    }

    private static GameCommit toCommit(GameResult<?> result, @Nullable IdempotencyRecord answer) {
        return new GameCommit(RowCodec.write(result.game()), result.events(), answer);
    }
}
