package cubilete.generala.strategy;

import cubilete.generala.rules.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move, and the final total to expect if the best play follows it.
 *
 * @param box where the hand is written; null for a throw
 * @param points what the box then takes, 0 if it is crossed out
 * @param holdFaces the dice held for a throw, in rising order
 */
public record Choice(@Nullable Box box, int points, List<Integer> holdFaces, double expectedTotal) {

    public Choice {
        holdFaces = List.copyOf(holdFaces);
    }

    public Move move() {
        return new Move(box, holdFaces);
    }
}
