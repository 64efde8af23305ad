package cubilete.game.service;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.engine.Script;
import cubilete.error.Refusal;
import cubilete.game.access.Permission;
import java.util.function.Supplier;

/**
 * What someone asks of a game, read as far as it can be without the game. A fault in it is told only after the game is
 * found and the caller's token, key and version have passed.
 *
 * @param <G> the game
 */
public sealed interface Submission<G extends Game<G>> {

    Permission permission();

    static <G extends Game<G>> Submission<G> of(Command command) {
        return new Ready<>(command);
    }

    /** What {@code parser} gives, or else its refusal. */
    static <G extends Game<G>> Submission<G> parsed(Permission permission, Supplier<Submission<G>> parser) {
        try {
            return parser.get();
        } catch (Refusal refusal) {
            return new Faulty<>(permission, refusal);
        }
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

    /**
     * What could not be read.
     *
     * @param <G> the game
     */
    record Faulty<G extends Game<G>>(Permission permission, Refusal refusal) implements Submission<G> {}
}
