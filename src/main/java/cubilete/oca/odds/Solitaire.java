package cubilete.oca.odds;

import cubilete.oca.rules.Piece;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One player, who wins unless a trap or a dead end comes first. */
final class Solitaire implements Forecaster {

    /** The chance of giving up at each throw, which shows how long a piece takes. */
    private static final double IMPATIENCE = 1e-12;

    private final double[] wins;

    Solitaire(Track track) {
        wins = wins(track, track.traps, 0);
    }

    /**
     * Whether a piece may need more than about 10^11 throws. What one throw changes is then lost in rounding, and only
     * a lone player's chances can still be trusted.
     */
    static boolean takesAges(Track track) {
        var noTraps = new boolean[track.goal];
        var patient = wins(track, noTraps, 0);
        var impatient = wins(track, noTraps, IMPATIENCE);
        return IntStream.range(0, track.goal).anyMatch(square -> impatient[square] < 0.9 * patient[square]);
    }

    @Override
    public Forecast from(List<Piece> pieces) {
        return Forecast.exactly(wins[pieces.get(0).square()]);
    }

    @Override
    public long bytes() {
        return (long) Double.BYTES * wins.length;
    }

    private static double[] wins(Track track, boolean[] traps, double givingUp) {
        var walk = new Walk(track.goal + 1, 2);
        walk.stop(track.goal, 0, 1);
        for (int from = 0; from < track.goal; from++) {
            if (!traps[from]) {
                walk.stop(from, 1, givingUp);
                for (var outcome : track.outcomes[from]) {
                    walk.step(from, outcome.to(), outcome.chance());
                }
            }
        }
        return Arrays.stream(walk.solve()).mapToDouble(exits -> exits[0]).toArray();
    }
}
