package cubilete.dice;

import java.util.List;

/** What a die looks like. */
public final class Pips {

    private static final List<List<Integer>> FACES = List.of(
            List.of(4),
            List.of(2, 6),
            List.of(2, 4, 6),
            List.of(0, 2, 6, 8),
            List.of(0, 2, 4, 6, 8),
            List.of(0, 2, 3, 5, 6, 8));

    private Pips() {}

    /** The pips of a face from 1 to 6, as cells of a three by three grid, counted row by row from 0. */
    public static List<Integer> of(int face) {
        return FACES.get(face - 1);
    }
}
