package cubilete.oca.rules;

import cubilete.table.Command;
import cubilete.table.Shake;
import org.jspecify.annotations.Nullable;

/** The game's only move: throw the dice and follow them. */
public record OcaMove(@Nullable String player, Shake shake) implements Command.Move {

    /** The player in turn lets the service throw, which is all that any computer player does. */
    public static final OcaMove PLAIN = new OcaMove(null, Shake.PLAIN);
}
