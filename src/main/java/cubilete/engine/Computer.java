package cubilete.engine;

import org.jspecify.annotations.Nullable;

/**
 * Plays for computer players, and for people whose time has run out. It is given no dice, so it cannot see ahead.
 *
 * @param <G> the game that it plays
 */
@FunctionalInterface
public interface Computer<G> {

    /** The next move of the player in turn; null to leave that turn for a {@link Command.Resume}. */
    Command.@Nullable Move choose(G game, BotLevel level);
}
