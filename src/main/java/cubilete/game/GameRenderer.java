package cubilete.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Event;
import cubilete.engine.Game;
import cubilete.engine.Play;
import cubilete.text.Language;
import cubilete.text.Message;
import java.util.List;

/**
 * How a game's own part is shown.
 *
 * @param <G> the game
 */
public interface GameRenderer<G extends Game<G>> {

    /** Adds to the game's JSON, which already has all that games share. */
    void describe(StoredGame<G> stored, ObjectNode json);

    /** The routes that are legal now. */
    default List<String> actions(G game) {
        return game.actions();
    }

    /** The game for a terminal. */
    String draw(G game, Language language);

    /** One event's message, from no more of the game than its rules, so that a stored one can be told again. */
    Message tell(Event event, G game);

    /** The message that the log keeps, which may draw on the state that the event left. */
    default Message tell(Play.Moment<G> moment) {
        return tell(moment.event(), moment.game());
    }

    /** The message of a whole request. */
    Message tell(List<Play.Moment<G>> moments);
}
