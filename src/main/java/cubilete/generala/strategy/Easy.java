package cubilete.generala.strategy;

import cubilete.generala.rules.Hand;
import java.util.Collections;
import java.util.stream.IntStream;

/** Holds the commonest face, the highest among equals, and in the end writes the box worth most. */
record Easy(Scoring scoring, int state) implements Tactic {

    private static final int[] COMMONEST =
            IntStream.range(Handfuls.HOLDS, Handfuls.ALL).map(Easy::commonest).toArray();

    @Override
    public int move(int hand, int rollsLeft, boolean served) {
        if (rollsLeft > 0 && Tactic.isHold(COMMONEST[hand])) {
            return COMMONEST[hand];
        }
        int best = 0;
        int most = -1;
        for (int box = 0; box < Scoring.BOXES.size(); box++) {
            int ending = scoring.endings(box, served)[hand];
            if (scoring.allows(state, ending) && scoring.points(state, ending) > most) {
                most = scoring.points(state, ending);
                best = box;
            }
        }
        return Tactic.score(best);
    }

    private static int commonest(int handful) {
        var dice = Handfuls.faces(handful);
        int best = 1;
        for (int face = 2; face <= Hand.FACES; face++) {
            if (Collections.frequency(dice, face) >= Collections.frequency(dice, best)) {
                best = face;
            }
        }
        return Handfuls.of(Collections.nCopies(Collections.frequency(dice, best), best));
    }
}
