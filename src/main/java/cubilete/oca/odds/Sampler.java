package cubilete.oca.odds;

import cubilete.dice.Seed;
import cubilete.oca.rules.Piece;
import java.util.List;

/** Plays a position out many times. The dice come from the position, so it always gets the same answer. */
record Sampler(Track track) implements Forecaster {

    private static final int MAX_GAMES = 100_000;

    /** Long games get a wider margin, not more time. */
    private static final int MAX_EVENTS = 5_000_000;

    @Override
    public Forecast from(List<Piece> pieces) {
        var tally = new Tally(track, pieces, Seed.of(pieces.toString()));
        while (tally.games() < MAX_GAMES && tally.events() < MAX_EVENTS) {
            tally.playOne();
        }
        return new Forecast(tally.winShares(), tally.margin());
    }

    @Override
    public long bytes() {
        return 0;
    }
}
