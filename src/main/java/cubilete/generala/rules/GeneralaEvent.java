package cubilete.generala.rules;

import cubilete.engine.Event;
import cubilete.engine.Throw;
import java.util.List;

/** What happens in a turn of Generala. */
public sealed interface GeneralaEvent extends Event.Step {

    /** {@code dice} are all five as they now lie. */
    record Rolled(String player, Throw thrown, List<Integer> dice, List<Integer> heldPositions)
            implements GeneralaEvent {}

    /** {@code dice} is empty for a turn told by its points. */
    record Scored(String player, Box box, int points, boolean served, List<Integer> dice) implements GeneralaEvent {}
}
