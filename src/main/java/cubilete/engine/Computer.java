package cubilete.engine;

/**
 * Plays for computer players, and for people whose time has run out. It is given no dice, so it cannot see ahead.
 *
 * @param <G> the game that it plays
 */
@FunctionalInterface
public interface Computer<G> {

    /** The next move of the player in turn. */
    Command.Move choose(G game, BotLevel level);
}
