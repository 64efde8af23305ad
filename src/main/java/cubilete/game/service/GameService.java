package cubilete.game.service;

import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.Outcome;
import cubilete.game.StoredGame;
import cubilete.game.access.Permission;
import cubilete.game.access.Principal;
import cubilete.game.store.IdempotencyRepository;
import cubilete.platform.compute.Budget;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;
import java.util.UUID;

/**
 * The one way to create, change, read and delete a game: load, decide, commit. It takes no lock. A request that loses
 * a race starts again, and is judged against the state that it then meets.
 */
@Singleton
public class GameService {

    private static final RequestOptions AS_SERVICE = RequestOptions.of(Principal.SERVICE);

    private final GameQueries queries;
    private final GameDecider decider;
    private final GameCommitter committer;
    private final IdempotencyRepository kept;
    private final Clock clock;

    GameService(
            GameQueries queries,
            GameDecider decider,
            GameCommitter committer,
            IdempotencyRepository kept,
            Clock clock) {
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
            return committer.commit(decider.create(type, id, game, Budget.UNLIMITED));
        });
    }

    /** Creates a game for a client, whose key stands in for an id. */
    public <G extends Game<G>> Outcome<G> create(GameType<G> type, NewGame game, RequestOptions options) {
        var key = Optional.ofNullable(options.key());
        return committer.untilDone(
                type,
                () -> key.flatMap(sent -> kept.ofCreation(sent.hash()).map(sent::open))
                        .<Outcome<G>>map(Outcome.Kept::new)
                        .or(() -> committer.commit(
                                decider.create(type, UUID.randomUUID(), game, options.budget()), options)));
    }

    public <G extends Game<G>> GameResult<G> execute(GameType<G> type, UUID id, Command command, Principal principal) {
        // Only a request with a key is ever answered otherwise.
        return (GameResult<G>) execute(type, id, Submission.of(command), RequestOptions.of(principal));
    }

    public <G extends Game<G>> Outcome<G> execute(
            GameType<G> type, UUID id, Submission<G> submission, RequestOptions options) {
        var attempts = new Attempts<G>(game -> decider.decide(game, submission, options));
        return queries.guess(type, id)
                .filter(game -> !game.isOverdue(clock.instant()))
                .flatMap(attempts::onGuess)
                .flatMap(decision -> committer.commit(decision, options))
                .orElseGet(() -> committer.untilDone(type, () -> {
                    // The game is read before the kept answer: a twin request that commits in between then fails our
                    // commit.
                    var game = read(type, id);
                    return keptAnswer(game, submission.permission(), options)
                            .or(() -> committer.commit(attempts.on(game), options));
                }));
    }

    /** The game as it stands, once a turn whose time has passed is played. */
    public <G extends Game<G>> StoredGame<G> read(GameType<G> type, UUID id) {
        return committer.untilDone(type, () -> {
            var game = queries.load(type, id);
            if (!game.isOverdue(clock.instant())) {
                return Optional.of(game);
            }
            var timeOut = decider.decide(game, Submission.of(new Command.TimeOut()), AS_SERVICE);
            return committer.commit(timeOut).map(GameResult::game);
        });
    }

    public <G extends Game<G>> void delete(GameType<G> type, UUID id, RequestOptions options) {
        committer.untilDone(type, () -> {
            var game = read(type, id);
            options.policyIn(game).authoriseDeletion();
            options.requireVersion(game.version());
            return Optional.of(game).filter(found -> committer.delete(id, found.version()));
        });
    }

    private <G extends Game<G>> Optional<Outcome<G>> keptAnswer(
            StoredGame<G> game, Permission permission, RequestOptions options) {
        var key = options.key();
        if (key == null) {
            return Optional.empty();
        }
        return kept.ofChange(game.id(), key.hash()).map(earlier -> {
            // A true repeat proves its token, even one whose seat the first request freed.
            options.policyIn(game).require(key.repeats(earlier) ? Permission.ANYONE : permission);
            return new Outcome.Kept<>(key.open(earlier));
        });
    }
}
