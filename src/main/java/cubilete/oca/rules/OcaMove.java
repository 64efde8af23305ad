package cubilete.oca.rules;

import cubilete.engine.Command;
import cubilete.engine.ThrowInput;
import org.jspecify.annotations.Nullable;

/** The game's only move: throw the dice and follow them. */
public record OcaMove(@Nullable String player, ThrowInput input) implements Command.Move {

    /** The player in turn lets the service throw, which is all that any computer player does. */
    public static final OcaMove PLAIN = new OcaMove(null, ThrowInput.PLAIN);

    @Override
    public OcaMove by(@Nullable String mover) {
        return new OcaMove(mover, input);
    }
}
