package cubilete.game.service;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.engine.Script;
import cubilete.game.access.Permission;

/**
 * What someone asks of a game, read as far as it can be without the game.
 *
 * @param <G> the game
 */
public sealed interface Submission<G extends Game<G>> {

    Permission permission();

    static <G extends Game<G>> Submission<G> of(Command command) {
        return new Ready<>(command);
    }

    /**
     * A command.
     *
     * @param <G> the game
     */
    record Ready<G extends Game<G>>(Command command) implements Submission<G> {
        @Override
        public Permission permission() {
            return Permission.neededFor(command);
        }
    }

    /**
     * The fields of a command, whose bounds the game's rules set.
     *
     * @param <G> the game
     */
    record Draft<G extends Game<G>>(CommandForm<G> form, JsonNode fields) implements Submission<G> {
        @Override
        public Permission permission() {
            return form.permission();
        }
    }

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
