package cubilete.game.play;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.Owner;
import cubilete.game.StoredGame;
import cubilete.game.access.AccessPolicy;
import cubilete.game.access.Intervention;
import cubilete.game.access.Seats;
import cubilete.game.read.GameQueries;
import cubilete.platform.EventLoop;
import cubilete.platform.access.Caller;
import cubilete.platform.limits.Budgets;
import cubilete.platform.retry.Overtaken;
import cubilete.platform.retry.SealedAnswer;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Creates, changes, reads and deletes games. A change is first decided and then committed, and no lock is held in
 * between. If another came first it is {@link Overtaken}, and its caller starts again.
 */
@Singleton
public class GameService {

    private final GameQueries queries;
    private final GameDecider decider;
    private final GameCommitter committer;
    private final Owner owner;
    private final Budgets budgets;
    private final GameMetrics metrics;
    private final Clock clock;

    GameService(
            GameQueries queries,
            GameDecider decider,
            GameCommitter committer,
            Owner owner,
            Budgets budgets,
            GameMetrics metrics,
            Clock clock) {
        this.queries = queries;
        this.decider = decider;
        this.committer = committer;
        this.owner = owner;
        this.budgets = budgets;
        this.metrics = metrics;
        this.clock = clock;
    }

    public <G extends Game<G>> Decision<G> decideCreation(GameType<G> type, UUID id, NewGame game, Caller caller) {
        return decider.create(type, id, game, caller);
    }

    /**
     * If this replica has just saved or read the game, it starts from that and reads nothing. That is a guess, which the commit
     * proves. A refusal, or a decision that writes no event, proves nothing, so the guess is then checked by reading.
     */
    public <G extends Game<G>> Decision<G> decide(GameType<G> type, UUID id, Submission<G> submission, Caller caller) {
        var guess = queries.guess(type, id)
                .filter(game -> !game.isOverdue(clock.instant()))
                .orElse(null);
        if (guess == null) {
            return decider.decide(readOnce(type, id), submission, caller);
        }
        try {
            var decision = decider.decide(guess, submission, caller);
            if (!decision.writesEvents() || !decision.before().id().equals(id)) {
                queries.requireUnchanged(guess);
            }
            return decision;
        } catch (Refusal refusal) {
            queries.requireUnchanged(guess);
            throw refusal;
        }
    }

    /** {@code answer} is kept with the change, for a repeat of the request. Only on the event loop does it return before the end. */
    public CompletableFuture<Void> commit(Decision<?> decision, @Nullable SealedAnswer answer, Caller caller) {
        var tie = decision.answer().game().seats().tie();
        var intervention = tie == null ? Optional.<Intervention>empty() : decision.intervention(tie);
        if (EventLoop.isHere() && decision.isPlain() && intervention.isEmpty()) {
            return committer.commitSoon(decision, answer, caller);
        }
        EventLoop.leave();
        Runnable save = () -> committer.commit(decision, answer, caller.budget());
        intervention.ifPresentOrElse(change -> owner.permit(change, requireNonNull(tie), caller, save), save);
        return CompletableFuture.completedFuture(null);
    }

    public <G extends Game<G>> StoredGame<G> delete(GameType<G> type, UUID id, Caller caller) {
        var game = readOnce(type, id);
        policy(game.table(), game.seats(), caller).authoriseDeletion();
        caller.requireVersion(game.version());
        var tie = game.seats().tie();
        if (tie == null) {
            committer.delete(game);
        } else {
            owner.permit(new Intervention.Deletion(id), tie, caller, () -> committer.delete(game));
        }
        return game;
    }

    /** The game as it stands, once a turn whose time has passed is played. */
    public <G extends Game<G>> StoredGame<G> read(GameType<G> type, UUID id) {
        return Overtaken.retry(() -> readOnce(type, id));
    }

    /** As {@link #read}, but it may be overtaken. */
    public <G extends Game<G>> StoredGame<G> readOnce(GameType<G> type, UUID id) {
        var game = queries.load(type, id);
        return game.isOverdue(clock.instant()) ? playOverdue(game) : game;
    }

    public AccessPolicy policy(Table table, Seats seats, Caller caller) {
        return decider.policy(table, seats, caller);
    }

    private <G extends Game<G>> StoredGame<G> playOverdue(StoredGame<G> game) {
        boolean resumes = game.table().awaitsComputer();
        try (var budget = budgets.ofClocks(game.lane())) {
            if (resumes) {
                // Nobody has paid for these turns, so they wait while their lane is in debt.
                budget.allowBulk();
            }
            var decision = decider.decide(
                    game,
                    Submission.of(resumes ? new Command.Resume() : new Command.TimeOut()),
                    Caller.service(budget));
            committer.commit(decision, null, budget);
            if (!resumes) {
                metrics.clockFired(Duration.between(game.deadline(), clock.instant()));
            }
            return decision.writesEvents() ? decision.answer().game() : game;
        } catch (Refusal refusal) {
            if (refusal.code() != ErrorCode.TOO_MANY_REQUESTS && refusal.code() != ErrorCode.UNAVAILABLE) {
                throw refusal;
            }
            // A limit is no fault of whoever reads, so the turn just runs late.
            return game;
        }
    }
}
