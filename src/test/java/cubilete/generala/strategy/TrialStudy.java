package cubilete.generala.strategy;

import com.google.common.math.Stats;
import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.generala.rules.Position;
import cubilete.trial.play.Deal;
import cubilete.trial.play.Report;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** How many games tell two programs apart, by skill and by mean. docs/strategy.md has the method. */
public final class TrialStudy {
    private static final int GAMES = 100_000;
    private static final int CONTESTS = 4_000;

    private TrialStudy() {}

    public static void main(String[] args) {
        var medium = Trialist.like(BotLevel.MEDIUM, Games.SOLVED);
        var optimal = Trialist.like(BotLevel.OPTIMAL, Games.SOLVED);
        var weaker = games(medium);
        for (int rounds : List.of(1, 3, 11)) {
            var stronger =
                    games(position -> (position.card().roundsPlayed() < rounds ? optimal : medium).apply(position));
            var bySkill = leads(stronger, weaker, Report::skill);
            System.out.printf(
                    "Best play in the first %d rounds gains %.2f points: %d games by skill, %d by mean%n",
                    rounds,
                    Stats.meanOf(bySkill),
                    gamesNeeded(bySkill),
                    gamesNeeded(leads(stronger, weaker, Report::mean)));
        }
    }

    /** Each is a trial of one game, with the same seeds for every program. */
    private static List<Report> games(Function<Position, Move> program) {
        return IntStream.range(0, GAMES)
                .mapToObj(game ->
                        Trialist.report(new Deal(Games.STANDARD, Seed.of("study " + game), 1), Games.SOLVED, program))
                .toList();
    }

    private static double[] leads(List<Report> stronger, List<Report> weaker, ToDoubleFunction<Report> figure) {
        return IntStream.range(0, GAMES)
                .mapToDouble(game -> figure.applyAsDouble(stronger.get(game)) - figure.applyAsDouble(weaker.get(game)))
                .toArray();
    }

    /** Until the stronger is ahead in 95% of contests, which draw their games at random. */
    private static int gamesNeeded(double[] leads) {
        var random = new SplittableRandom(1);
        var sums = new double[CONTESTS];
        int games = 0;
        while (Arrays.stream(sums).filter(sum -> sum > 0).count() < 0.95 * CONTESTS) {
            Arrays.setAll(sums, contest -> sums[contest] + leads[random.nextInt(leads.length)]);
            games++;
        }
        return games;
    }
}
