package cubilete.game.service;

import com.google.common.collect.Streams;
import cubilete.engine.Game;
import cubilete.error.ErrorCode;
import cubilete.game.GameReport;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.KeptAnswer;
import cubilete.game.Outcome;
import cubilete.game.StoredGame;
import cubilete.game.codec.ReportCodec;
import cubilete.game.codec.RowCodec;
import cubilete.game.store.ChangeNotifier;
import cubilete.game.store.EventRow;
import cubilete.game.store.GameCommit;
import cubilete.game.store.GameRepository;
import cubilete.game.store.GameWriter;
import cubilete.game.store.IdempotencyRecord;
import cubilete.game.view.GamePresenter;
import cubilete.platform.limits.Budget;
import cubilete.platform.outbox.Dispatcher;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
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
    private final GameMetrics metrics;
    private final Dispatcher outbox;
    private final Clock clock;

    GameCommitter(
            GameRepository games,
            GameWriter writer,
            ChangeNotifier notifier,
            GamePresenter presenter,
            GameMetrics metrics,
            Dispatcher outbox,
            Clock clock) {
        this.outbox = outbox;
        this.clock = clock;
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
            metrics.conflicts(type).increment();
            // Whoever won may still be committing.
            LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(LONGEST_PAUSE.toNanos()));
        } while (System.nanoTime() - start < PATIENCE.toNanos());
        throw ErrorCode.UNAVAILABLE.because("game.contended");
    }

    <G extends Game<G>> Optional<GameResult<G>> commit(Decision<G> decision, Budget budget) {
        return save(decision, null, budget) ? Optional.of(decision.answer()) : Optional.empty();
    }

    /** With a key, the answer is rendered first and stored in the same statement. */
    <G extends Game<G>> Optional<Outcome<G>> commit(Decision<G> decision, RequestOptions options) {
        var key = options.key();
        if (key == null) {
            return commit(decision, options.budget()).map(result -> result);
        }
        var response = presenter.show(decision.answer(), options.presentation());
        return save(
                        decision,
                        KeptAnswers.toRecord(
                                decision.before(),
                                key,
                                new KeptAnswer(response, decision.answer().need())),
                        options.budget())
                ? Optional.of(new Outcome.Kept<>(response))
                : Optional.empty();
    }

    /** At whatever version it has. True too if it is gone already. */
    boolean deleteAsItIs(UUID id) {
        return games.heads(List.of(id)).stream().allMatch(head -> delete(head, GameReport.Happening.DELETED));
    }

    boolean delete(StoredGame<?> game) {
        return delete(
                new GameRepository.Head(game.id(), game.version(), game.changedAt(), game.closesAt()),
                GameReport.Happening.DELETED);
    }

    boolean delete(GameRepository.Head head, GameReport.Happening why) {
        boolean deleted = writer.delete(
                head, ReportCodec.write(GameReport.ofGone(why, clock.instant().truncatedTo(ChronoUnit.MILLIS))));
        if (deleted) {
            outbox.wake();
            notifier.announce(head.id());
        }
        return deleted;
    }

    private <G extends Game<G>> boolean save(Decision<G> decision, @Nullable IdempotencyRecord answer, Budget budget) {
        var game = decision.before();
        if (decision.desertsTheTable()) {
            return delete(game);
        }
        if (decision.changesNothing() && answer == null) {
            return true;
        }
        var commit = toCommit(game.version() == 0 ? null : game, decision.change(), answer, decision.rewritten());
        var rematch = decision.newRematch()
                .map(next -> toCommit(null, next, null, List.of()))
                .orElse(null);
        var payer = decision.answer().hasThrown() ? budget.onCredit() : budget;
        payer.payForData(commit.size() + (rematch == null ? 0 : rematch.size()));
        boolean saved = writer.save(commit, rematch);
        if (saved && !decision.changesNothing()) {
            metrics.moves(game.type()).increment();
            notifier.announce(game.id());
        }
        if (saved && (commit.report() != null || (rematch != null && rematch.report() != null))) {
            outbox.wake();
        }
        return saved;
    }

    private static <G extends Game<G>> GameCommit toCommit(
            @Nullable StoredGame<G> before,
            GameResult<G> result,
            @Nullable IdempotencyRecord answer,
            List<EventRow> rewritten) {
        var basis = before == null ? null : new GameCommit.Basis(before.changedAt(), before.source());
        var report = Reporter.report(before, result).map(ReportCodec::write).orElse(null);
        var lines = Streams.zip(
                result.events().stream(),
                result.moments().stream(),
                (event, moment) ->
                        GameCommit.line(event, GameLogs.checkpoint(result.game().type(), moment)));
        return new GameCommit(RowCodec.write(result.game()), basis, lines.toList(), answer, report, rewritten);
    }
}
