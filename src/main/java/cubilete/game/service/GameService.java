package cubilete.game.service;

import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.Outcome;
import cubilete.game.StoredGame;
import cubilete.game.access.Principal;
import cubilete.platform.limits.Budgets;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * The one way to create, change, read and delete a game: load, decide, commit. It takes no lock. A request that loses
 * a race starts again, and is judged against the state that it then meets.
 */
@Singleton
public class GameService {

    private static final long PRICE_OF_RESUMING = 16 * 1024;

    private final Set<UUID> throwing = ConcurrentHashMap.newKeySet();
    private final GameQueries queries;
    private final GameDecider decider;
    private final GameCommitter committer;
    private final KeptAnswers kept;
    private final Budgets budgets;
    private final GameMetrics metrics;
    private final Clock clock;

    GameService(
            GameQueries queries,
            GameDecider decider,
            GameCommitter committer,
            KeptAnswers kept,
            Budgets budgets,
            GameMetrics metrics,
            Clock clock) {
        this.metrics = metrics;
        this.budgets = budgets;
        this.queries = queries;
        this.decider = decider;
        this.committer = committer;
        this.kept = kept;
        this.clock = clock;
    }

    /** Creates a game under an id of the caller's choice. A repeat gives that game as it stands, with no events or tokens. */
    public <G extends Game<G>> GameResult<G> create(GameType<G> type, UUID id, NewGame game) {
        return committer.untilDone(type, () -> {
            if (queries.exists(id)) {
                return Optional.of(GameResult.unchanged(read(type, id)));
            }
            try (var budget = budgets.ofCode()) {
                return committer.commit(
                        decider.create(type, id, game, RequestOptions.of(Principal.SERVICE, budget)), budget);
            }
        });
    }

    /** Creates a game for a client, whose key stands in for an id. */
    public <G extends Game<G>> Outcome<G> create(GameType<G> type, NewGame game, RequestOptions options) {
        return committer.untilDone(
                type,
                () -> kept.<G>ofCreation(game, options)
                        .or(() -> committer.commit(decider.create(type, UUID.randomUUID(), game, options), options)));
    }

    public <G extends Game<G>> GameResult<G> execute(GameType<G> type, UUID id, Command command, Principal principal) {
        try (var budget = budgets.ofCode()) {
            // Only a request with a key is ever answered otherwise.
            return (GameResult<G>) execute(type, id, Submission.of(command), RequestOptions.of(principal, budget));
        }
    }

    public <G extends Game<G>> Outcome<G> execute(
            GameType<G> type, UUID id, Submission<G> submission, RequestOptions options) {
        var attempts = new Attempts<G>(game -> decider.decide(game, submission, options));
        return queries.guess(type, id)
                .filter(game -> !game.isOverdue(clock.instant()))
                .flatMap(game -> alone(
                        game, () -> attempts.onGuess(game).flatMap(decision -> committer.commit(decision, options))))
                .orElseGet(() -> committer.untilDone(type, () -> {
                    // The game comes before the kept answer: a twin that commits in between then fails our commit.
                    var game = read(type, id);
                    return kept.ofChange(game, submission.permission(), options)
                            .or(() -> alone(game, () -> committer.commit(attempts.on(game), options)));
                }));
    }

    /** The game as it stands, once a turn whose time has passed is played. */
    public <G extends Game<G>> StoredGame<G> read(GameType<G> type, UUID id) {
        return committer.untilDone(type, () -> readOnce(type, id));
    }

    /** For what never changes in a game, its rules and settings. */
    public <G extends Game<G>> Optional<G> peek(GameType<G> type, UUID id) {
        return queries.find(type, id).map(StoredGame::state);
    }

    /** Empty if another request came first. */
    <G extends Game<G>> Optional<StoredGame<G>> readOnce(GameType<G> type, UUID id) {
        var game = queries.load(type, id);
        if (!game.isOverdue(clock.instant())) {
            return Optional.of(game);
        }
        try (var budget = budgets.ofClock()) {
            var options = RequestOptions.of(Principal.SERVICE, budget);
            boolean resumes = game.table().awaitsComputer();
            if (resumes) {
                // Nobody has paid for these turns, so they wait while the clocks are in debt.
                budget.payForData(PRICE_OF_RESUMING);
            }
            var timeOut = decider.decide(
                    game, Submission.of(resumes ? new Command.Resume() : new Command.TimeOut()), options);
            var played = committer.commit(timeOut, budget).map(GameResult::game);
            if (played.isPresent()) {
                metrics.clockFired(Duration.between(game.deadline(), clock.instant()));
            }
            return played;
        } catch (Refusal refusal) {
            if (refusal.code() != ErrorCode.TOO_MANY_REQUESTS) {
                throw refusal;
            }
            // The clocks have used up their allowance. That is no fault of whoever reads, so the turn just runs late.
            return Optional.of(game);
        }
    }

    public <G extends Game<G>> void delete(GameType<G> type, UUID id, RequestOptions options) {
        committer.untilDone(type, () -> {
            var game = read(type, id);
            decider.authoriseDeletion(game, options);
            options.requireVersion(game.version());
            return Optional.of(game).filter(committer::delete);
        });
    }

    /**
     * Where only the service throws, a request that comes while this replica works on another has lost the race. If the
     * quicker won, a player could send two throws at once, and keep the one after which less happens.
     */
    private <T> Optional<T> alone(StoredGame<?> game, Supplier<Optional<T>> attempt) {
        if (!game.table().settings().hasFairDice()) {
            return attempt.get();
        } else if (!throwing.add(game.id())) {
            return Optional.empty();
        }
        try {
            return attempt.get();
        } finally {
            throwing.remove(game.id());
        }
    }
}
