package cubilete.generala.strategy;

import cubilete.dice.Confidence;
import cubilete.engine.BotLevel;
import java.util.TreeMap;

/** One player's running results in a simulation. */
final class Tally {

    private final BotLevel bot;
    private final int[] gamesByTotal;
    private int games;
    private long points;
    private double wins;
    private double squaredWins;

    Tally(BotLevel bot, int mostPoints) {
        this.bot = bot;
        this.gamesByTotal = new int[mostPoints + 1];
    }

    void add(int total, double share) {
        games++;
        gamesByTotal[total]++;
        points += total;
        wins += share;
        squaredWins += share * share;
    }

    Simulation.Result result() {
        double mean = (double) points / games;
        double squares = 0;
        var histogram = new TreeMap<Integer, Integer>();
        for (int total = 0; total < gamesByTotal.length; total++) {
            if (gamesByTotal[total] > 0) {
                histogram.put(total, gamesByTotal[total]);
                squares += gamesByTotal[total] * (total - mean) * (total - mean);
            }
        }
        double share = wins / games;
        double shareVariance = Math.max(0, squaredWins / games - share * share);
        double margin = Confidence.Z_95 * Math.sqrt(shareVariance / games);
        return new Simulation.Result(bot, mean, Math.sqrt(squares / games), share, margin, histogram);
    }
}
