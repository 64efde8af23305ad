package cubilete.generala.strategy;

import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.generala.rules.HouseRules;
import java.util.List;
import java.util.Locale;

/** Prints the figures of docs/strategy.md that are not timings: each level's results, and the tables' memory. */
public final class Tournament {

    private static final int GAMES = 200_000;
    private static final Seed SEED = Seed.of("tournament");

    private Tournament() {}

    public static void main(String[] args) {
        weigh("standard", Games.STANDARD);
        weigh("widest", Games.widest());
        var bots = Games.bots();
        for (var level : BotLevel.values()) {
            play(List.of(level, BotLevel.OPTIMAL), GAMES, bots);
        }
        play(List.of(BotLevel.CHAMPION, BotLevel.OPTIMAL, BotLevel.OPTIMAL, BotLevel.OPTIMAL), GAMES / 5, bots);
    }

    private static void weigh(String name, HouseRules rules) {
        var solution = Solution.solve(rules);
        System.out.printf(
                Locale.ROOT,
                "%s rules: solution %,d bytes, with prospects %,d%n",
                name,
                Games.weigh(solution),
                Games.weigh(Prospects.of(solution)));
    }

    private static void play(List<BotLevel> levels, int games, Bots bots) {
        var first = Simulation.run(Games.STANDARD, levels, games, SEED, bots).get(0);
        System.out.printf(
                Locale.ROOT,
                "%s, %,d games: the first scores %.1f (sd %.1f) and wins %.2f%% +- %.2f%n",
                levels,
                games,
                first.meanScore(),
                first.stdDev(),
                100 * first.winShare(),
                100 * first.winShareMargin());
    }
}
