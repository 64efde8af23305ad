package cubilete.generala.rules;

import cubilete.engine.Event;
import cubilete.engine.Throw;
import java.util.List;
import java.util.Map;

/** What happens in a turn of Generala. */
public sealed interface GeneralaEvent extends Event.Step {

    /** {@code dice} are all five as they now lie. */
    record Rolled(String player, Throw thrown, List<Integer> dice, List<Integer> heldPositions)
            implements GeneralaEvent {}

    /** {@code dice} is empty for a turn told by its points. */
    record Scored(String player, Box box, int points, boolean served, List<Integer> dice) implements GeneralaEvent {}

    /**
     * The box {@code from} is wiped, and {@code box}, which is mostly the same, takes the points. The rest is how the game then stands, by name.
     *
     * @param places empty until there is a winner
     */
    record Corrected(
            String player,
            Box from,
            Box box,
            int points,
            int previousPoints,
            Map<String, Integer> totals,
            Map<String, Integer> places,
            List<String> winners)
            implements GeneralaEvent {

        @Override
        public boolean isAskedFor() {
            return true;
        }

        @Override
        public boolean isCorrection() {
            return true;
        }
    }
}
