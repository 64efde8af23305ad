package cubilete.oca.odds;

import static cubilete.oca.rules.Board.GOAL;

import cubilete.oca.rules.Piece;
import java.util.Arrays;
import java.util.List;

/** One player, who wins unless a trap or a dead end comes first. */
final class Solitaire implements Forecaster {

    private final double[] wins;

    Solitaire(Track track) {
        var walk = new Walk(1);
        walk.stop(GOAL, 0, 1);
        for (int from = 0; from < GOAL; from++) {
            if (!track.traps[from]) {
                for (var outcome : track.outcomes[from]) {
                    walk.step(from, outcome.to(), outcome.chance());
                }
            }
        }
        wins = Arrays.stream(walk.solve()).mapToDouble(exits -> exits[0]).toArray();
    }

    @Override
    public Forecast from(List<Piece> pieces) {
        return Forecast.exactly(wins[pieces.get(0).square()]);
    }

    @Override
    public long bytes() {
        return (long) Double.BYTES * wins.length;
    }
}
