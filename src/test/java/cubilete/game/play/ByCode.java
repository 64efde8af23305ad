package cubilete.game.play;

import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.StoredGame;
import cubilete.platform.access.Caller;
import cubilete.platform.limits.Budget;
import cubilete.platform.retry.Retries;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.UUID;

/** Plays with no HTTP, as a route does. */
@Singleton
class ByCode {

    @Inject
    GameService games;

    @Inject
    Retries retries;

    static Caller holderOf(String token) {
        return Caller.client(token, version -> true, Budget.UNLIMITED);
    }

    static Caller anyone(Budget budget) {
        return Caller.client("", version -> true, budget);
    }

    static Caller anyone() {
        return holderOf("");
    }

    static Caller service() {
        return Caller.service(Budget.UNLIMITED);
    }

    <G extends Game<G>> GameResult<G> create(GameType<G> type, UUID id, NewGame game) {
        return commit(games.decideCreation(type, id, game, service()), service());
    }

    <G extends Game<G>> GameResult<G> execute(GameType<G> type, UUID id, Command command, Caller caller) {
        return execute(type, id, Submission.of(command), caller);
    }

    <G extends Game<G>> GameResult<G> execute(GameType<G> type, UUID id, Submission<G> submission, Caller caller) {
        return retries.once(id, () -> commit(games.decide(type, id, submission, caller), caller));
    }

    <G extends Game<G>> StoredGame<G> read(GameType<G> type, UUID id) {
        return games.read(type, id);
    }

    private <G extends Game<G>> GameResult<G> commit(Decision<G> decision, Caller caller) {
        games.commit(decision, null, caller).join();
        return decision.answer();
    }
}
