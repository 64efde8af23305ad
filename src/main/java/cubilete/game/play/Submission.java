package cubilete.game.play;

import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.engine.Script;
import cubilete.game.access.Permission;
import java.util.function.Function;

/**
 * What someone asks of a game.
 *
 * @param <G> the game
 */
public sealed interface Submission<G extends Game<G>> {

    Permission permission();

    static <G extends Game<G>> Submission<G> of(Command command) {
        return new One<>(Permission.neededFor(command), game -> command);
    }

    /**
     * A command. It is made for the game, whose rules set the bounds of some values, or refused.
     *
     * @param <G> the game
     */
    record One<G extends Game<G>>(Permission permission, Function<G, Command> command) implements Submission<G> {}

    /**
     * Commands as text.
     *
     * @param <G> the game
     */
    record Lines<G extends Game<G>>(Script<G> script) implements Submission<G> {
        @Override
        public Permission permission() {
            return Permission.PLAYER;
        }
    }
}
