package cubilete.game.service;

import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.engine.Status;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.Outcome;
import cubilete.game.StoredGame;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/**
 * Seats those who seek alike at one table. Only one is open at a time, and its own save decides who gets a seat, so
 * no number of seekers on any number of replicas leaves two tables half full.
 */
@Singleton
public class SeekService {
    /** An opener who has created no game by then has died. */
    private static final Duration TIME_TO_OPEN = Duration.ofSeconds(5);

    /** Where the open table of one kind of seek is posted. */
    public interface Board {
        /** Posts a new id if there is none. */
        Posting current();

        void close(UUID gameId);
    }

    /** Only the one who posted an id creates its game, so a deleted table never comes back. */
    public record Posting(UUID gameId, boolean isOwn, Instant at) {}

    private final GameQueries queries;
    private final GameDecider decider;
    private final GameCommitter committer;
    private final KeptAnswers kept;
    private final Clock clock;

    SeekService(GameQueries queries, GameDecider decider, GameCommitter committer, KeptAnswers kept, Clock clock) {
        this.queries = queries;
        this.decider = decider;
        this.committer = committer;
        this.kept = kept;
        this.clock = clock;
    }

    /** {@code table} is the game to open, with the seeker as its one player. */
    public <G extends Game<G>> Outcome<G> seek(GameType<G> type, NewGame table, Board board, RequestOptions request) {
        var options = request.forAnyGame();
        return committer.untilDone(
                type, () -> kept.<G>ofCreation(table, options).or(() -> attempt(type, table, board, options)));
    }

    private <G extends Game<G>> Optional<Outcome<G>> attempt(
            GameType<G> type, NewGame table, Board board, RequestOptions options) {
        var posting = board.current();
        if (posting.isOwn()) {
            return open(type, posting.gameId(), table, board, options);
        }
        var game = queries.find(type, posting.gameId());
        var decision =
                game.filter(found -> found.table().status() == Status.WAITING).flatMap(found -> sit(found, options));
        if (decision.isEmpty()
                && (game.isPresent() || posting.at().plus(TIME_TO_OPEN).isBefore(clock.instant()))) {
            board.close(posting.gameId());
        }
        return decision.flatMap(seating -> committer.commit(seating, options));
    }

    private <G extends Game<G>> Optional<Outcome<G>> open(
            GameType<G> type, UUID id, NewGame table, Board board, RequestOptions options) {
        var outcome = Optional.<Outcome<G>>empty();
        try {
            outcome = committer.commit(decider.create(type, id, table, options), options);
            return outcome;
        } finally {
            if (outcome.isEmpty()) {
                board.close(id);
            }
        }
    }

    /** Empty if the table takes nobody more. */
    private <G extends Game<G>> Optional<Decision<G>> sit(StoredGame<G> game, RequestOptions options) {
        if (decider.policy(game, options).holder().isPresent()) {
            return Optional.of(new Decision<>(game, GameResult.unchanged(game)));
        }
        try {
            return Optional.of(decider.decide(game, Submission.of(new Command.Join(null, null, 0)), options));
        } catch (Refusal refusal) {
            if (refusal.code() == ErrorCode.GAME_FULL || refusal.code() == ErrorCode.PLAYER_EXISTS) {
                return Optional.empty();
            }
            throw refusal;
        }
    }
}
