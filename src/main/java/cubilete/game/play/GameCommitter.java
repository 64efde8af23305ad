package cubilete.game.play;

import com.google.common.collect.Streams;
import cubilete.engine.Event;
import cubilete.engine.Game;
import cubilete.engine.Player;
import cubilete.game.GameReport;
import cubilete.game.GameResult;
import cubilete.game.StoredGame;
import cubilete.game.codec.RowCodec;
import cubilete.game.read.GameLogs;
import cubilete.game.read.RecentGames;
import cubilete.game.report.Outbox;
import cubilete.game.store.GameCommit;
import cubilete.game.store.GameRepository;
import cubilete.game.store.GameWriter;
import cubilete.platform.access.Caller;
import cubilete.platform.db.Transactions;
import cubilete.platform.json.Json;
import cubilete.platform.limits.Budget;
import cubilete.platform.limits.RequestBudget;
import cubilete.platform.retry.Overtaken;
import cubilete.platform.retry.SealedAnswer;
import cubilete.platform.stream.Signals;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Stores decisions and announces them. Each method throws {@link Overtaken} if another change came first. */
@Singleton
public class GameCommitter {

    /** For the three timeouts that a person may have, when no request is there to pay, and for any computer's turns after each. */
    private static final long DATA_PER_CLOCKED_SEAT = 6 * 1024;

    private static final long DATA_PER_CLOCKED_SEAT_WITH_COMPUTERS = 24 * 1024;

    private final GameWriter writer;
    private final RecentGames recent;
    private final Signals signals;
    private final Outbox outbox;
    private final Transactions transactions;
    private final GameMetrics metrics;
    private final Clock clock;

    GameCommitter(
            GameWriter writer,
            RecentGames recent,
            Signals signals,
            Outbox outbox,
            Transactions transactions,
            GameMetrics metrics,
            Clock clock) {
        this.writer = writer;
        this.recent = recent;
        this.signals = signals;
        this.outbox = outbox;
        this.transactions = transactions;
        this.metrics = metrics;
        this.clock = clock;
    }

    /** In one statement, with the answer to keep for the request's key, if it has one. */
    public <G extends Game<G>> void commit(Decision<G> decision, @Nullable SealedAnswer answer, Budget budget) {
        if (decision.desertsTheTable()) {
            delete(decision.before());
            return;
        }
        if (!decision.writesEvents() && answer == null) {
            return;
        }
        var commit = toCommit(decision, answer);
        var rematch =
                decision.newRematch().map(next -> toCommit(null, next, null)).orElse(null);
        long size = commit.size() + (rematch == null ? 0 : rematch.size()) + timeouts(decision.answer());
        if (!decision.writesEvents()) {
            // Playing asks for room, and nothing was played.
            budget.allow(size);
        }
        conclude(decision, commit, writer.save(commit, rematch), size, budget);
    }

    /** The same for a plain move, on the event loop. It takes effect only if what was assumed of the caller holds. */
    <G extends Game<G>> CompletableFuture<Void> commitSoon(
            Decision<G> decision, @Nullable SealedAnswer answer, Caller caller) {
        var commit = toCommit(decision, answer);
        long size = commit.size() + timeouts(decision.answer());
        return writer.saveSoon(commit, caller.premise())
                .thenAccept(saved -> conclude(decision, commit, saved, size, caller.budget()));
    }

    public void delete(StoredGame<?> game) {
        delete(
                new GameRepository.Head(game.id(), game.version(), game.changedAt(), game.closesAt()),
                GameReport.Happening.DELETED);
    }

    public void delete(GameRepository.Head head, GameReport.Happening why) {
        if (!writer.delete(
                head, Json.write(GameReport.ofGone(why, clock.instant().truncatedTo(ChronoUnit.MILLIS))))) {
            throw new Overtaken();
        }
        signals.announce(head.id());
        transactions.afterCommit(outbox::noteNews);
    }

    private void conclude(Decision<?> decision, GameCommit commit, boolean saved, long size, Budget budget) {
        var game = decision.before();
        // A long change costs much even if it is not stored.
        if (saved || size > RequestBudget.ORDINARY_DATA) {
            budget.charge(size);
        }
        if (!saved) {
            recent.doubt(game.id());
            metrics.conflicts(game.type()).increment();
            throw new Overtaken();
        }
        if (decision.writesEvents()) {
            recent.noteSaved(decision.change().game().storedAs(commit.game().state), game.version());
            metrics.moves(game.type()).increment();
            signals.announce(game.id());
        }
        if (decision.answer().report() != null) {
            transactions.afterCommit(outbox::noteNews);
        }
    }

    private static <G extends Game<G>> GameCommit toCommit(Decision<G> decision, @Nullable SealedAnswer answer) {
        return toCommit(decision.before().version() == 0 ? null : decision.before(), decision.change(), answer);
    }

    private static <G extends Game<G>> GameCommit toCommit(
            @Nullable StoredGame<G> before, GameResult<G> result, @Nullable SealedAnswer answer) {
        var basis = before == null ? null : new GameCommit.Basis(before.changedAt(), before.source());
        var lines = Streams.zip(
                result.events().stream(),
                result.moments().stream(),
                (event, moment) ->
                        GameCommit.line(event, GameLogs.checkpoint(result.game().type(), moment)));
        return new GameCommit(
                RowCodec.write(result.game()),
                basis,
                lines.toList(),
                answer,
                result.report() == null ? null : Json.write(result.report()));
    }

    /** What the clock may store for the people whom a change has seated. */
    private static long timeouts(GameResult<?> result) {
        var table = result.game().table();
        if (table.settings().turnSeconds() == null) {
            return 0;
        }
        long seated = result.moments().stream()
                .filter(moment -> moment.event() instanceof Event.Joined joined && joined.bot() == null)
                .count();
        boolean hasOnlyPeople = table.isPlaying() && table.players().stream().allMatch(Player::isPerson);
        return seated * (hasOnlyPeople ? DATA_PER_CLOCKED_SEAT : DATA_PER_CLOCKED_SEAT_WITH_COMPUTERS);
    }
}
