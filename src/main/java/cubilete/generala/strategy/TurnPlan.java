package cubilete.generala.strategy;

import static cubilete.generala.strategy.Handfuls.ALL;
import static cubilete.generala.strategy.Handfuls.HANDS;
import static cubilete.generala.strategy.Handfuls.HOLDS;
import static cubilete.generala.strategy.Handfuls.NONE;
import static cubilete.generala.strategy.Scoring.FORBIDDEN;

import cubilete.generala.rules.Hand;
import cubilete.generala.rules.Turn;
import java.util.Arrays;

/** The best way to play one turn, given what each of its endings is worth. Odds, advice and bots differ only in that. */
final class TurnPlan implements Tactic {

    /** Values closer than this differ by rounding alone. */
    static final double TIE = 1e-9;

    private final Scoring scoring;
    private final double[] worths;
    private final int throwsPerTurn;
    private final double[][] holdValues;
    private final double value;

    TurnPlan(Scoring scoring, int state, Scoring.Aim aim) {
        this(scoring, scoring.worths(state, aim));
    }

    TurnPlan(Scoring scoring, double[] worths) {
        this.scoring = scoring;
        this.worths = worths;
        throwsPerTurn = scoring.rules().throwsPerTurn();
        holdValues = new double[throwsPerTurn][];
        var plain = new double[ALL];
        Arrays.fill(plain, bestMiss());
        raiseToBestBox(plain, 0, Hand.FACES, false);
        var served = plain.clone();
        raiseToBestBox(plain, Hand.FACES, Scoring.BOXES.size(), false);
        raiseToBestBox(served, Hand.FACES, Scoring.BOXES.size(), true);

        for (int rollsLeft = 1; rollsLeft < throwsPerTurn; rollsLeft++) {
            var values = handValues(plain, rollsLeft - 1);
            Handfuls.average(values);
            if (scoring.rules().servedOnAnyFullThrow()) {
                values[NONE] = throwingAll(handValues(served, rollsLeft - 1));
            }
            holdValues[rollsLeft] = values;
        }
        this.value = throwingAll(handValues(served, throwsPerTurn - 1));
    }

    /** What the turn is worth before its first throw. */
    double value() {
        return value;
    }

    double valueOfHold(int hold, int rollsLeft) {
        return holdValues[rollsLeft][hold];
    }

    double valueOfBox(int box, int hand, boolean served) {
        return worths[scoring.endings(box, served)[hand]];
    }

    /** Among equals, a box goes before a throw, an earlier box before a later, and a smaller hold before a larger. */
    @Override
    public int move(int hand, int rollsLeft, boolean served) {
        int move = NONE;
        double best = FORBIDDEN;
        for (int box = 0; box < Scoring.BOXES.size(); box++) {
            double worth = valueOfBox(box, hand, served);
            if (worth > best + TIE) {
                best = worth;
                move = Tactic.score(box);
            }
        }
        if (rollsLeft > 0) {
            var values = holdValues[rollsLeft];
            for (int hold : Handfuls.holdsIn(hand)) {
                if (values[hold] > best + TIE) {
                    best = values[hold];
                    move = hold;
                }
            }
        }
        return move;
    }

    /** The chance of each ending when the rest of the turn follows this plan. */
    double[] chancesFrom(Turn turn) {
        var endings = new double[Scoring.ENDINGS];
        var held = new double[ALL];
        int rollsLeft = turn.rollsLeft();
        if (turn.hasDice()) {
            follow(Handfuls.hand(turn.dice()), rollsLeft, turn.served(), 1, held, endings);
        } else {
            held[NONE] = 1;
        }
        while (rollsLeft > 0) {
            double servedShare = rollsLeft == throwsPerTurn || scoring.rules().servedOnAnyFullThrow() ? held[NONE] : 0;
            held[NONE] -= servedShare;
            Handfuls.spread(held);
            rollsLeft--;
            var next = new double[ALL];
            for (int hand = 0; hand < HANDS; hand++) {
                follow(hand, rollsLeft, true, servedShare * Handfuls.chance(hand), next, endings);
                follow(hand, rollsLeft, false, held[HOLDS + hand], next, endings);
            }
            held = next;
        }
        return endings;
    }

    private void follow(int hand, int rollsLeft, boolean served, double chance, double[] held, double[] endings) {
        if (chance == 0) {
            return;
        }
        int move = move(hand, rollsLeft, served);
        if (Tactic.isHold(move)) {
            held[move] += chance;
        } else {
            endings[scoring.endings(Tactic.box(move), served)[hand]] += chance;
        }
    }

    /** Making a box is worth no less than missing it, so every hand is worth this, and only makers need a look. */
    private double bestMiss() {
        double best = FORBIDDEN;
        for (int missed = 0; missed < Scoring.ENDINGS; missed += Scoring.GRADES) {
            best = Math.max(best, worths[missed]);
        }
        return best;
    }

    private void raiseToBestBox(double[] best, int from, int to, boolean served) {
        for (int box = from; box < to; box++) {
            if (worths[box * Scoring.GRADES + 1] != FORBIDDEN) {
                var endings = scoring.endings(box, served);
                for (int hand : scoring.makers(box)) {
                    best[HOLDS + hand] = Math.max(best[HOLDS + hand], worths[endings[hand]]);
                }
            }
        }
    }

    /** Each hand is worth the better of stopping and its best hold. */
    private double[] handValues(double[] stopping, int rollsLeft) {
        var values = stopping.clone();
        if (rollsLeft > 0) {
            System.arraycopy(holdValues[rollsLeft], 0, values, 0, HOLDS);
            Handfuls.keepBest(values);
        }
        return values;
    }

    private static double throwingAll(double[] values) {
        double sum = 0;
        for (int hand = 0; hand < HANDS; hand++) {
            sum += Handfuls.chance(hand) * values[HOLDS + hand];
        }
        return sum;
    }
}
