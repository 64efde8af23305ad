package cubilete.generala.strategy;

import cubilete.generala.rules.Turn;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The champion's tables: for every state, the distribution of the points still to come under optimal play, which it
 * expects of its rivals, and a more hopeful one for itself, since it will adapt to the score.
 *
 * <p>A bin is one point wide unless a card can reach {@value #MAX_BINS} points. Points that fall between two wider bins
 * are shared between them, which keeps every mean.
 */
public final class Prospects {

    /** Two for each state: what is to come, and further on what is hoped for. */
    public static final int ROWS = 2 * Scoring.STATES;

    private static final int MAX_BINS = 500;
    private static final int ARRAY_OVERHEAD = 24;
    // The champion learns its target only as the game goes, so it gets this share of what knowing it would gain.
    private static final double FORESIGHT = 0.6;

    private final Solution solution;
    private final int binWidth;
    private final int bins;
    private final IntFunction<float[]> rows;

    private Prospects(Solution solution, IntFunction<float[]> rows) {
        this.solution = solution;
        this.rows = rows;
        this.binWidth = solution.scoring().mostPoints() / MAX_BINS + 1;
        this.bins = solution.scoring().mostPoints() / binWidth + Scoring.BOXES.size() + 1;
    }

    public static Prospects of(Solution solution) {
        var rows = new float[ROWS][];
        var prospects = new Prospects(solution, index -> rows[index]);
        Arrays.fill(rows, new float[] {1});
        for (int state : solution.scoring().statesFromTheEnd()) {
            rows[state] = prospects.distribution(state);
        }
        var reach = new Reach(solution.scoring(), prospects.binWidth, Arrays.copyOf(rows, Scoring.STATES));
        for (int state = 0; state < Scoring.STATES; state++) {
            rows[Scoring.STATES + state] = prospects.blend(state, reach);
        }
        return prospects;
    }

    /** Tables that were worked out before, and whose {@link #row}s are kept elsewhere. */
    public static Prospects from(Solution solution, IntFunction<float[]> rows) {
        return new Prospects(solution, rows);
    }

    /** The array is shared: do not change it. */
    public float[] row(int index) {
        return rows.apply(index);
    }

    /** The memory that this takes beyond its solution's, rounded up. */
    public int bytes() {
        return IntStream.range(0, ROWS)
                .map(index -> ARRAY_OVERHEAD + row(index).length * Float.BYTES)
                .sum();
    }

    Solution solution() {
        return solution;
    }

    /** No distribution has more bins. Each round may spill into one beyond its points. */
    int bins() {
        return bins;
    }

    int binWidth() {
        return binWidth;
    }

    /** The chance of each bin. */
    float[] toCome(int state) {
        return row(state);
    }

    /** As {@link #toCome}, for the champion's own card. */
    float[] hopes(int state) {
        return row(Scoring.STATES + state);
    }

    private float[] blend(int state, Reach reach) {
        var blend = toCome(state).clone();
        for (int bin = 0; bin < blend.length; bin++) {
            double aiming = reach.chance(state, bin) - reach.chance(state, bin + 1);
            blend[bin] = (float) (FORESIGHT * aiming + (1 - FORESIGHT) * blend[bin]);
        }
        return blend;
    }

    private float[] distribution(int state) {
        var scoring = solution.scoring();
        var chances = solution.plan(state).chancesFrom(Turn.fresh(scoring.rules()));
        var sum = new double[bins];
        int length = 0;
        for (int ending = 0; ending < Scoring.ENDINGS; ending++) {
            if (chances[ending] > 0) {
                var later = toCome(scoring.after(state, ending));
                int points = scoring.points(state, ending);
                int shift = points / binWidth;
                double above = (double) (points % binWidth) / binWidth;
                length = Math.max(length, add(sum, shift, later, chances[ending] * (1 - above)));
                if (above > 0) {
                    length = Math.max(length, add(sum, shift + 1, later, chances[ending] * above));
                }
            }
        }
        var rounded = new float[length];
        for (int bin = 0; bin < length; bin++) {
            rounded[bin] = (float) sum[bin];
        }
        return rounded;
    }

    /** Returns the end of the bins that it touched. */
    private static int add(double[] sum, int shift, float[] bins, double weight) {
        for (int bin = 0; bin < bins.length; bin++) {
            sum[shift + bin] += weight * bins[bin];
        }
        return shift + bins.length;
    }
}
