package cubilete.generala.strategy;

import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.engine.Settings;
import cubilete.error.Reason;
import cubilete.generala.rules.HouseRules;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;

/** Many games between computer players. Seats rotate, and a tie splits the win. */
public final class Simulation {

    private static final int MAX_PLAYER_GAMES = 1_000_000;
    private static final int MAX_WITH_CHAMPION = 40_000;

    /**
     * How one player fared. A game that a served generala wins is played out for its totals.
     *
     * @param winShareMargin half the width of the 95% interval
     * @param histogram the number of games that ended on each total
     */
    public record Result(
            BotLevel bot,
            double meanScore,
            double stdDev,
            double winShare,
            double winShareMargin,
            SortedMap<Integer, Integer> histogram) {

        public Result {
            histogram = Collections.unmodifiableSortedMap(new TreeMap<>(histogram));
        }
    }

    private Simulation() {}

    /** Refuses a simulation that is empty, or larger than one request may ask for. */
    public static void checkLimits(List<BotLevel> bots, int games) {
        if (bots.isEmpty() || bots.size() > Settings.MAX_PLAYERS) {
            throw Reason.WRONG_COUNT.at(
                    "bots", "generala.field.levels", "min", 1, "max", Settings.MAX_PLAYERS, "size", bots.size());
        }
        boolean champion = bots.contains(BotLevel.CHAMPION);
        int limit = champion ? MAX_WITH_CHAMPION : MAX_PLAYER_GAMES;
        if (games < 1 || games > limit / bots.size()) {
            throw Reason.OUT_OF_RANGE.at(
                    "games",
                    champion ? "generala.field.games-with-champion" : "generala.field.games",
                    "max",
                    limit / bots.size(),
                    "min",
                    1,
                    "value",
                    games,
                    "limit",
                    limit);
        }
    }

    /**
     * Plays on the calling thread, whatever the limits, and answers in the order of {@code bots}.
     *
     * @throws CancellationException if the thread is interrupted, which it then remains
     */
    public static List<Result> run(HouseRules rules, List<BotLevel> bots, int games, Seed seed, Bots computer) {
        int players = bots.size();
        var scoring = new Scoring(rules);
        var strategies = strategies(rules, bots, computer);
        var tallies =
                bots.stream().map(bot -> new Tally(bot, scoring.mostPoints())).toList();
        var seats = new Strategy[players];
        for (int number = 0; number < games; number++) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("The simulation was interrupted");
            }
            for (int seat = 0; seat < players; seat++) {
                seats[seat] = strategies.get((number + seat) % players);
            }
            var game = new QuickGame(scoring, seats, dice(seed, number));
            for (int seat = 0; seat < players; seat++) {
                tallies.get((number + seat) % players).add(game.total(seat), game.share(seat));
            }
        }
        return tallies.stream().map(Tally::result).toList();
    }

    /** A game's dice depend on nothing but the seed and its number. */
    static SplittableRandom dice(Seed seed, int number) {
        return new SplittableRandom(seed.asLong() + number);
    }

    private static List<Strategy> strategies(HouseRules rules, List<BotLevel> bots, Bots computer) {
        var byLevel = new EnumMap<BotLevel, Strategy>(BotLevel.class);
        return bots.stream()
                .map(bot -> byLevel.computeIfAbsent(Bots.playsAs(bot, bots.size()), level -> {
                    var strategy = computer.strategy(rules, level, bots.size());
                    return level == BotLevel.MEDIUM || level == BotLevel.OPTIMAL
                            ? new Playbook(strategy, rules)
                            : strategy;
                }))
                .toList();
    }
}
