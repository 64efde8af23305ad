package cubilete.generala.strategy;

import cubilete.generala.rules.Box;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a player decides to do with a hand.
 *
 * @param box where it is written; null for a throw
 * @param holdFaces the dice held for a throw, in rising order
 */
public record Move(@Nullable Box box, List<Integer> holdFaces) {
    public Move {
        holdFaces = List.copyOf(holdFaces);
    }

    public static Move score(Box box) {
        return new Move(box, List.of());
    }

    /** The faces may come in any order. */
    public static Move hold(List<Integer> faces) {
        var sorted = new ArrayList<>(faces);
        Collections.sort(sorted);
        return new Move(null, sorted);
    }

    /** From the number that a {@link Tactic} gives. */
    static Move of(int move) {
        return Tactic.isHold(move) ? new Move(null, Handfuls.faces(move)) : score(Scoring.BOXES.get(Tactic.box(move)));
    }
}
