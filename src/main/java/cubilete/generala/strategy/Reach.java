package cubilete.generala.strategy;

import java.util.Arrays;

/**
 * For every state, the chance of reaching each number of points when playing for just that number.
 *
 * <p>Solving every target would take seconds. So a few are solved, and what they gain over playing for points is
 * interpolated between them.
 */
final class Reach {

    private static final int TARGETS = 16;
    // Outside these chances there is too little to gain to spend a target on.
    private static final double SURE = 0.999;
    private static final double HOPELESS = 0.002;

    private final Scoring scoring;
    private final int binWidth;
    private final float[][] chances = new float[Scoring.STATES][];

    /** {@code forPoints} has each state's distribution under optimal play. */
    Reach(Scoring scoring, int binWidth, float[][] forPoints) {
        this.scoring = scoring;
        this.binWidth = binWidth;
        Arrays.fill(chances, new float[] {1});
        for (int state : scoring.statesFromTheEnd()) {
            chances[state] = improve(state, atLeast(forPoints[state]));
        }
    }

    /** The chance of getting to that bin or past it. */
    double chance(int state, int bin) {
        if (bin <= 0) {
            return 1;
        }
        return bin < chances[state].length ? chances[state][bin] : 0;
    }

    private float[] improve(int state, float[] atLeast) {
        int first = count(atLeast, SURE) - 1;
        int step = (count(atLeast, HOPELESS) - first + TARGETS - 1) / TARGETS;
        var improved = atLeast.clone();
        double gainBefore = 0;
        for (int i = 1; i <= TARGETS + 1; i++) {
            int target = first + i * step;
            double gain = i <= TARGETS && target < atLeast.length ? solve(state, target) - atLeast[target] : 0;
            for (int bin = target - step + 1; bin <= target && bin < atLeast.length; bin++) {
                double between = gain + (gainBefore - gain) * (target - bin) / step;
                improved[bin] = (float) (atLeast[bin] + between);
            }
            gainBefore = gain;
        }
        // Interpolation must not make a farther target the easier one.
        for (int bin = 1; bin < improved.length; bin++) {
            improved[bin] = Math.max(0, Math.min(improved[bin], improved[bin - 1]));
        }
        return improved;
    }

    private double solve(int state, int target) {
        Scoring.Aim aim = (points, next) -> {
            int left = target - points / binWidth;
            double above = (double) (points % binWidth) / binWidth;
            return (1 - above) * chance(next, left) + above * chance(next, left - 1);
        };
        return new TurnPlan(scoring, state, aim).value();
    }

    private static int count(float[] falling, double above) {
        int count = 0;
        while (count < falling.length && falling[count] > above) {
            count++;
        }
        return count;
    }

    private static float[] atLeast(float[] distribution) {
        var atLeast = new float[distribution.length];
        double sum = 0;
        for (int bin = distribution.length - 1; bin >= 0; bin--) {
            sum += distribution[bin];
            atLeast[bin] = (float) sum;
        }
        return atLeast;
    }
}
