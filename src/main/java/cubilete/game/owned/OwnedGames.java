package cubilete.game.owned;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.error.Refusal;
import cubilete.game.GameReport;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.StoredGame;
import cubilete.game.access.Seats;
import cubilete.game.access.Tie;
import cubilete.game.codec.EventRenaming;
import cubilete.game.play.Decision;
import cubilete.game.play.GameCommitter;
import cubilete.game.play.GameDecider;
import cubilete.game.play.Submission;
import cubilete.game.read.GameQueries;
import cubilete.game.store.GameRepository;
import cubilete.platform.access.Caller;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Optional;
import java.util.UUID;

/** The one way an owner changes its games. Each change is part of the caller's transaction, and stands or falls with it. */
@Singleton
@Transactional(value = Transactional.TxType.MANDATORY, dontRollbackOn = Refusal.class)
public class OwnedGames {

    private final GameQueries queries;
    private final GameDecider decider;
    private final GameAnonymiser anonymiser;
    private final GameCommitter committer;
    private final GameRepository games;

    OwnedGames(
            GameQueries queries,
            GameDecider decider,
            GameAnonymiser anonymiser,
            GameCommitter committer,
            GameRepository games) {
        this.queries = queries;
        this.decider = decider;
        this.anonymiser = anonymiser;
        this.committer = committer;
        this.games = games;
    }

    public <G extends Game<G>> GameResult<G> create(GameType<G> type, UUID id, NewGame game, Caller caller) {
        return commit(decider.create(type, id, game, caller), caller);
    }

    /** Empty if it is gone. Moves in it wait from now until the transaction ends. */
    public Optional<StoredGame<?>> lock(UUID id) {
        return queries.lock(id);
    }

    /** {@code game} is as {@link #lock} has just given it. */
    public <G extends Game<G>> GameResult<G> play(StoredGame<G> game, Command command, Caller caller) {
        return commit(decider.decide(game, Submission.of(command), caller), caller);
    }

    /** Gives a member, throughout a locked game and its log, the name that they have in {@code renamed}. */
    public <G extends Game<G>> void rename(StoredGame<G> game, UUID member, Tie renamed, Caller caller) {
        var name = renamed.nameOf(member).orElseThrow();
        var renaming = new EventRenaming(
                requireNonNull(game.seats().tie()).nameOf(member).orElseThrow(), name);
        var state = anonymiser.rewrite(game, renaming, caller.budget());
        commit(decider.anonymised(game.retold(state, Seats.of(renamed)), name, caller), caller);
    }

    /** False if it was gone already. It need not be readable. */
    public boolean delete(UUID id) {
        var found = games.lock(id);
        found.ifPresent(row -> committer.delete(
                new GameRepository.Head(id, row.version, row.changedAt, row.closesAt), GameReport.Happening.DELETED));
        return found.isPresent();
    }

    private <G extends Game<G>> GameResult<G> commit(Decision<G> decision, Caller caller) {
        committer.commit(decision, null, caller.budget());
        return decision.answer();
    }
}
