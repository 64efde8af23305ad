package cubilete.game.service;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.engine.Status;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.access.Principal;
import cubilete.platform.limits.Budgets;
import cubilete.platform.limits.RequestBudget;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** What a club does to its games on its own account. Each step can be repeated, and a game that is gone needs none. */
@Singleton
public class ClubGames {
    private final GameTypes types;
    private final GameQueries queries;

    private final GameDecider decider;
    private final GameAnonymiser anonymiser;
    private final GameCommitter committer;
    private final Budgets budgets;

    ClubGames(
            GameTypes types,
            GameQueries queries,
            GameDecider decider,
            GameAnonymiser anonymiser,
            GameCommitter committer,
            Budgets budgets) {
        this.types = types;
        this.queries = queries;

        this.decider = decider;
        this.anonymiser = anonymiser;
        this.committer = committer;
        this.budgets = budgets;
    }

    public boolean exists(UUID id) {
        return queries.exists(id);
    }

    /** False if it is being saved, and so still there. */
    public boolean delete(UUID id) {
        return committer.deleteAsItIs(id);
    }

    /** Resigns the member, or frees their seat. */
    public void resign(String kind, UUID id, UUID member) {
        resign(types.require(kind), id, member);
    }

    public void anonymise(String kind, UUID id, UUID member) {
        anonymise(types.require(kind), id, member);
    }

    private <G extends Game<G>> void resign(GameType<G> type, UUID id, UUID member) {
        // Computer players may then play the game out, and as with a timeout nobody is there to pay.
        change(type, id, budgets::ofClock, (game, options) -> {
            var table = game.table();
            return requireNonNull(game.seats().club())
                    .seatOf(member, table)
                    .filter(name -> table.status() != Status.FINISHED
                            && !table.progress().resignations().contains(name))
                    .map(name -> decider.decide(game, Submission.of(new Command.Resign(name)), options))
                    .orElseGet(() -> new Decision<>(game, GameResult.unchanged(game)));
        });
    }

    private <G extends Game<G>> void anonymise(GameType<G> type, UUID id, UUID member) {
        change(type, id, budgets::ofCode, (game, options) -> anonymiser.decide(game, member, options));
    }

    private <G extends Game<G>> void change(
            GameType<G> type,
            UUID id,
            Supplier<RequestBudget> payer,
            BiFunction<StoredGame<G>, RequestOptions, Decision<G>> decide) {
        committer.untilDone(type, () -> {
            try (var budget = payer.get()) {
                var options = RequestOptions.of(Principal.SERVICE, budget);
                var game = queries.find(type, id);
                return game.isEmpty()
                        ? Optional.of(true)
                        : committer
                                .commit(decide.apply(game.get(), options), budget)
                                .map(result -> true);
            }
        });
    }
}
