package cubilete.generala.rules;

import cubilete.engine.Command;
import cubilete.engine.ThrowInput;
import org.jspecify.annotations.Nullable;

/** What a player may do on their turn. */
public sealed interface GeneralaMove extends Command.Move {

    record Roll(@Nullable String player, Hold hold, ThrowInput input) implements GeneralaMove {
        @Override
        public Roll by(@Nullable String mover) {
            return new Roll(mover, hold, input);
        }
    }

    /** Writes the dice on the table into a box. */
    record Score(@Nullable String player, Box box) implements GeneralaMove {
        @Override
        public Score by(@Nullable String mover) {
            return new Score(mover, box);
        }
    }

    /** A whole turn played with real dice, told by its last hand. */
    record WriteHand(@Nullable String player, Box box, Hand hand, boolean served) implements GeneralaMove {
        @Override
        public WriteHand by(@Nullable String mover) {
            return new WriteHand(mover, box, hand, served);
        }
    }

    /** A whole turn played with real dice, told by its points. */
    record WritePoints(@Nullable String player, Box box, int points) implements GeneralaMove {
        @Override
        public WritePoints by(@Nullable String mover) {
            return new WritePoints(mover, box, points);
        }
    }
}
