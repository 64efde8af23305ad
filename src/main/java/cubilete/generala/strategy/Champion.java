package cubilete.generala.strategy;

import java.util.Arrays;

/** Values the end of a turn by the chance of winning from there, against rivals who play for points. */
final class Champion implements Scoring.Aim {

    // Points count only where the chances are equal, as when the game is already won or lost.
    private static final double WINNING = 1e3;
    private static final double POINT = 1e-5;

    private final Prospects prospects;

    /** By bin of the points that the champion has yet to write, the chance that they are enough. */
    private final double[] enough;

    private Champion(Prospects prospects) {
        this.prospects = prospects;
        this.enough = new double[prospects.bins() + 1];
        Arrays.fill(enough, 1);
    }

    /** The turn of the player in {@code seat}, given the state and total of all who still play. */
    static TurnPlan plan(Prospects prospects, int[] states, int[] totals, int seat) {
        var champion = new Champion(prospects);
        for (int rival = 0; rival < states.length; rival++) {
            if (rival != seat) {
                champion.mustBeat(prospects.toCome(states[rival]), totals[rival] - totals[seat]);
            }
        }
        return new TurnPlan(prospects.solution().scoring(), states[seat], champion);
    }

    @Override
    public double worth(int points, int next) {
        int width = prospects.binWidth();
        double above = (double) (points % width) / width;
        double chance = chance(prospects.hopes(next), points / width);
        if (above > 0) {
            chance += above * (chance(prospects.hopes(next), points / width + 1) - chance);
        }
        return WINNING * chance + POINT * (points + prospects.solution().toCome(next));
    }

    /** A tie counts as half. */
    private void mustBeat(float[] rival, int lead) {
        int width = prospects.binWidth();
        int shift = Math.floorDiv(lead, width);
        double above = (double) Math.floorMod(lead, width) / width;
        Arrays.fill(enough, 0, Math.min(Math.max(shift, 0), enough.length), 0);
        double below = 0;
        double carried = 0;
        for (int bin = 0; bin <= rival.length && shift + bin < enough.length; bin++) {
            double chance = bin < rival.length ? rival[bin] : 0;
            double level = chance * (1 - above) + carried;
            carried = chance * above;
            if (shift + bin >= 0) {
                enough[shift + bin] *= below + level / 2;
            }
            below += level;
        }
    }

    private double chance(float[] toCome, int shift) {
        double wins = 0;
        double all = 0;
        for (int bin = 0; bin < toCome.length; bin++) {
            wins += toCome[bin] * enough[shift + bin];
            all += toCome[bin];
        }
        // The bins are rounded, and a certain win must be exactly 1 for points to break the tie.
        return wins / all;
    }
}
