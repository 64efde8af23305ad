package cubilete.game.play;

import cubilete.engine.Game;
import cubilete.engine.Table;
import cubilete.game.GameResult;
import cubilete.game.StoredGame;
import cubilete.game.access.Intervention;
import cubilete.game.access.Tie;
import java.util.Objects;
import java.util.Optional;

/**
 * What a request would do, if the game is still as it was read.
 *
 * @param change what happens to that game
 * @param answer what the caller is told of: the change, or for a rematch the next game
 * @param <G> the game
 */
public record Decision<G extends Game<G>>(StoredGame<G> before, GameResult<G> change, GameResult<G> answer) {

    Decision(StoredGame<G> before, GameResult<G> change) {
        this(before, change, change);
    }

    /** Only if it does is its commit sure to check that the game has not changed, and that the key is new. */
    public boolean writesEvents() {
        return !change.events().isEmpty() && !desertsTheTable();
    }

    /** It adds events to one game, and does no more. */
    boolean isPlain() {
        return writesEvents() && newRematch().isEmpty();
    }

    /** A second game, to be stored with the change. */
    public Optional<GameResult<G>> newRematch() {
        return Optional.of(answer)
                .filter(next -> next.isCreation() && !next.game().id().equals(before.id()));
    }

    /** The last person leaves a table with seats, so nobody could ever start or delete it. */
    boolean desertsTheTable() {
        return before.table().settings().hasSeats()
                && hasPeople(before.table())
                && !hasPeople(change.game().table());
    }

    /** What the game's owner must permit, if anything. */
    Optional<Intervention> intervention(Tie tie) {
        var game = answer.game();
        if (answer.isCreation()) {
            var guests = game.table().invited().stream().map(tie.members()::get).toList();
            return guests.isEmpty() ? Optional.empty() : Optional.of(new Intervention.Invitation(game.id(), guests));
        }
        var back = change.game().table().active().stream()
                .filter(player -> before.table().progress().resignations().contains(player.name()))
                .map(tie::memberOf)
                .filter(Objects::nonNull)
                .toList();
        return back.isEmpty() ? Optional.empty() : Optional.of(new Intervention.Comeback(before.id(), back));
    }

    private static boolean hasPeople(Table table) {
        return table.host().isPresent() || !table.invited().isEmpty();
    }
}
