package cubilete.game;

import cubilete.engine.Game;
import cubilete.engine.Play;
import cubilete.engine.Script;
import cubilete.game.access.Need;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game, and what one request did to it.
 *
 * @param moments the new events, each with the state that it left
 * @param events the same, as the log holds them
 * @param tokens of the people whom it seated, by name; nothing can give them again
 * @param replies null unless the request was a script
 * @param hasThrown whether it used dice that only the service may throw, so that no limit may refuse it now
 * @param need what a repeat of the request must show
 * @param <G> the game
 */
public record GameResult<G extends Game<G>>(
        StoredGame<G> game,
        List<Play.Moment<G>> moments,
        List<String> events,
        Map<String, String> tokens,
        @Nullable List<Script.Reply> replies,
        boolean hasThrown,
        Need need)
        implements Outcome<G> {

    public static <G extends Game<G>> GameResult<G> unchanged(StoredGame<G> game) {
        return new GameResult<>(game, List.of(), List.of(), Map.of(), null, false, Need.TOKEN);
    }

    public boolean isCreation() {
        return game.version() == events.size();
    }

    @Override
    public String toString() {
        return "GameResult[" + events.size() + " events]";
    }
}
