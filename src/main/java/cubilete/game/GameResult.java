package cubilete.game;

import cubilete.engine.Game;
import cubilete.engine.Play;
import cubilete.engine.Script;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game, and what one request does to it.
 *
 * @param moments the new events, each with the state that it left
 * @param events the same, as the log holds them
 * @param tokens of the people whom it seated, by name; nothing can give them again
 * @param replies null unless the request was a script
 * @param report null unless the game's owner is to hear of it
 * @param <G> the game
 */
public record GameResult<G extends Game<G>>(
        StoredGame<G> game,
        List<Play.Moment<G>> moments,
        List<String> events,
        Map<String, String> tokens,
        @Nullable List<Script.Reply> replies,
        @Nullable GameReport report) {

    public static <G extends Game<G>> GameResult<G> unchanged(StoredGame<G> game) {
        return new GameResult<>(game, List.of(), List.of(), Map.of(), null, null);
    }

    public boolean isCreation() {
        return game.version() == events.size();
    }

    @Override
    public String toString() {
        return "GameResult[" + events.size() + " events]";
    }
}
