package cubilete.game.service;

import cubilete.engine.Game;
import cubilete.engine.Table;
import cubilete.game.GameResult;
import cubilete.game.StoredGame;
import cubilete.game.store.EventRow;
import java.util.List;
import java.util.Optional;

/**
 * What a request would do, if the game is still as it was read.
 *
 * @param change what happens to that game
 * @param answer what the caller is told of: the change, or for a rematch the next game
 * @param rewritten earlier events that are to read otherwise
 * @param <G> the game
 */
record Decision<G extends Game<G>>(
        StoredGame<G> before, GameResult<G> change, GameResult<G> answer, List<EventRow> rewritten) {
    Decision(StoredGame<G> before, GameResult<G> change, GameResult<G> answer) {
        this(before, change, answer, List.of());
    }

    Decision(StoredGame<G> before, GameResult<G> change) {
        this(before, change, change);
    }

    boolean changesNothing() {
        return change.events().isEmpty();
    }

    /** The last person leaves a table with seats, so nobody could ever start or delete it. */
    boolean desertsTheTable() {
        return before.table().settings().hasSeats()
                && hasPeople(before.table())
                && !hasPeople(change.game().table());
    }

    /** A second game, to be stored with the change. */
    Optional<GameResult<G>> newRematch() {
        return Optional.of(answer)
                .filter(next -> next.isCreation() && !next.game().id().equals(before.id()));
    }

    private static boolean hasPeople(Table table) {
        return table.host().isPresent() || !table.invited().isEmpty();
    }
}
