package cubilete.service;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.table.Game;
import cubilete.table.Play;
import java.util.List;

/**
 * How a game's own part is shown.
 *
 * @param <G> the game
 */
public interface View<G extends Game<G>> {

    /** Adds to the game's JSON, which already has all that games share. */
    void describe(Match<G> match, ObjectNode json);

    /** The routes that are legal now. */
    default List<String> actions(G game) {
        return game.actions();
    }

    /** The game for a terminal. */
    String draw(G game);

    /** One event's message. */
    String tell(Play.Moment<G> moment);

    /** The message of a whole request. */
    String tell(List<Play.Moment<G>> moments);
}
