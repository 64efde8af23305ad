package cubilete.generala.rules;

import cubilete.table.Command;
import cubilete.table.Shake;
import org.jspecify.annotations.Nullable;

/** What a player may do on their turn. */
public sealed interface GeneralaMove extends Command.Move {

    record Roll(@Nullable String player, Hold hold, Shake shake) implements GeneralaMove {}

    /** Writes the dice on the table into a box. */
    record Score(@Nullable String player, Box box) implements GeneralaMove {}

    /** A whole turn played with real dice, told by its last hand. */
    record WriteHand(@Nullable String player, Box box, Hand hand, boolean served) implements GeneralaMove {}

    /** A whole turn played with real dice, told by its points. */
    record WritePoints(@Nullable String player, Box box, int points) implements GeneralaMove {}
}
