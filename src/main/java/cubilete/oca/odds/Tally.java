package cubilete.oca.odds;

import cubilete.dice.Confidence;
import cubilete.dice.Seed;
import cubilete.oca.rules.Piece;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Plays games from one position, and keeps count of how they went. */
final class Tally {

    final Playout playout;
    private final int[] wins;
    private int draws;
    private int games;
    private long events;
    private long moves;
    private long squaredMoves;

    Tally(Track track, List<Piece> pieces, Seed seed) {
        var random = new SplittableRandom(seed.asLong());
        int throwCount = track.throwCount();
        playout = new Playout(track, pieces, () -> random.nextInt(throwCount));
        wins = new int[pieces.size()];
    }

    void playOne() {
        int winner = playout.play();
        if (winner == Playout.DRAW) {
            draws++;
        } else {
            wins[winner]++;
        }
        games++;
        events += playout.events();
        moves += playout.moves();
        squaredMoves += (long) playout.moves() * playout.moves();
    }

    int games() {
        return games;
    }

    long events() {
        return events;
    }

    long moves() {
        return moves;
    }

    double meanMoves() {
        return moves / (double) games;
    }

    /** The standard error of {@link #meanMoves}. */
    double meanMovesError() {
        return Math.sqrt(Math.max(0, squaredMoves / (double) games - meanMoves() * meanMoves()) / games);
    }

    double[] winShares() {
        return Arrays.stream(wins).mapToDouble(count -> count / (double) games).toArray();
    }

    double drawShare() {
        return draws / (double) games;
    }

    /** The widest 95% margin of any share. */
    double margin() {
        return Arrays.stream(wins).mapToDouble(this::marginOf).reduce(marginOf(draws), Math::max);
    }

    /** Agresti and Coull's, which does not fall to 0 for what has never happened. */
    private double marginOf(int count) {
        double share = (count + 2.0) / (games + 4.0);
        return Confidence.Z_95 * Math.sqrt(share * (1 - share) / (games + 4.0));
    }
}
