package cubilete.generala.strategy;

import cubilete.generala.rules.HouseRules;

/** The whole game solved under one set of rules: the points still to come from every state, with the best play. */
public final class Solution {

    private static final int SCORING_BYTES = 16_000;

    private final Scoring scoring;
    private final double[] toCome = new double[Scoring.STATES];

    private Solution(HouseRules rules) {
        this.scoring = new Scoring(rules);
        for (int state : scoring.statesFromTheEnd()) {
            toCome[state] = plan(state).value();
        }
    }

    public static Solution solve(HouseRules rules) {
        return new Solution(rules);
    }

    /** The expected total at the start. */
    public double par() {
        return toCome[scoring.start()];
    }

    /** The memory that this takes, rounded up. */
    public int bytes() {
        return toCome.length * Double.BYTES + SCORING_BYTES;
    }

    Scoring scoring() {
        return scoring;
    }

    double toCome(int state) {
        return toCome[state];
    }

    /** The turn that gives the most points from here to the end. */
    TurnPlan plan(int state) {
        return new TurnPlan(scoring, state, (points, next) -> points + toCome[next]);
    }
}
