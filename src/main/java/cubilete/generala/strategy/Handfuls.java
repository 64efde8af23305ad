package cubilete.generala.strategy;

import cubilete.generala.rules.Hand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The 462 handfuls of up to five dice, whatever their order, numbered by size: first the 210 holds, then the 252 hands.
 * Throwing dice one at a time walks up this lattice, so all hands share the work done for a hold.
 */
final class Handfuls {

    static final int NONE = 0;
    static final int HOLDS = 210;
    static final int HANDS = 252;
    static final int ALL = HOLDS + HANDS;

    private static final int FACES = Hand.FACES;
    private static final List<List<Integer>> DICE = new ArrayList<>(List.of(List.of()));
    private static final int[] PLUS_ONE = new int[HOLDS * FACES];
    private static final int[][] HOLDS_IN = new int[HANDS][];
    private static final double[] CHANCE = new double[ALL];

    static {
        var parts = Stream.generate(TreeSet<Integer>::new).limit(ALL).toList();
        for (int hold = 0; hold < HOLDS; hold++) {
            for (int face = 1; face <= FACES; face++) {
                var dice = Stream.concat(DICE.get(hold).stream(), Stream.of(face))
                        .sorted()
                        .toList();
                if (!DICE.contains(dice)) {
                    DICE.add(dice);
                }
                int larger = DICE.indexOf(dice);
                PLUS_ONE[hold * FACES + face - 1] = larger;
                parts.get(larger).add(hold);
                parts.get(larger).addAll(parts.get(hold));
            }
        }
        Arrays.setAll(
                HOLDS_IN,
                hand -> parts.get(HOLDS + hand).stream()
                        .mapToInt(Integer::intValue)
                        .toArray());
        CHANCE[NONE] = 1;
        spread(CHANCE);
    }

    private Handfuls() {}

    /** The handful's faces, in rising order. */
    static List<Integer> faces(int handful) {
        return DICE.get(handful);
    }

    static int plus(int hold, int face) {
        return PLUS_ONE[hold * FACES + face - 1];
    }

    static int of(List<Integer> faces) {
        int handful = NONE;
        for (int face : faces) {
            handful = plus(handful, face);
        }
        return handful;
    }

    /** Five dice as a number below {@link #HANDS}. */
    static int hand(List<Integer> dice) {
        return of(dice) - HOLDS;
    }

    /** The distinct holds that a hand offers, smallest first. The array is shared: do not change it. */
    static int[] holdsIn(int hand) {
        return HOLDS_IN[hand];
    }

    static boolean isFiveAlike(int hand) {
        var dice = faces(HOLDS + hand);
        return dice.get(0).equals(dice.get(Hand.SIZE - 1));
    }

    /** The chance of a hand when all five dice are thrown. */
    static double chance(int hand) {
        return CHANCE[HOLDS + hand];
    }

    /** Gives each hold the mean value of the hands that it may become. */
    static void average(double[] values) {
        for (int hold = HOLDS - 1; hold >= 0; hold--) {
            int at = hold * FACES;
            double low = values[PLUS_ONE[at]] + values[PLUS_ONE[at + 1]] + values[PLUS_ONE[at + 2]];
            double high = values[PLUS_ONE[at + 3]] + values[PLUS_ONE[at + 4]] + values[PLUS_ONE[at + 5]];
            values[hold] = (low + high) / FACES;
        }
    }

    /** Raises each handful to the value of its best part. */
    static void keepBest(double[] values) {
        for (int hold = 0; hold < HOLDS; hold++) {
            double value = values[hold];
            for (int face = 0; face < FACES; face++) {
                int larger = PLUS_ONE[hold * FACES + face];
                values[larger] = Math.max(values[larger], value);
            }
        }
    }

    /** Passes the chance of each hold on to the hands that it may become. */
    static void spread(double[] chances) {
        for (int hold = 0; hold < HOLDS; hold++) {
            double share = chances[hold] / FACES;
            for (int face = 0; face < FACES; face++) {
                chances[PLUS_ONE[hold * FACES + face]] += share;
            }
        }
    }
}
