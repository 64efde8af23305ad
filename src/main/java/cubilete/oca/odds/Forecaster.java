package cubilete.oca.odds;

import cubilete.oca.rules.Piece;
import java.util.List;

/** One way of telling who will win on a board. */
interface Forecaster {

    /** Each piece's chance of winning, by its place in the list, and their margin. What is left over is the draw. */
    final class Forecast {
        final double[] wins;
        final double margin;

        Forecast(double[] wins, double margin) {
            this.wins = wins;
            this.margin = margin;
        }

        static Forecast exactly(double... wins) {
            return new Forecast(wins, 0);
        }
    }

    /** The pieces are in order of play, from the one in turn. */
    Forecast from(List<Piece> pieces);

    /** The size of the tables that it has worked out. */
    long bytes();
}
