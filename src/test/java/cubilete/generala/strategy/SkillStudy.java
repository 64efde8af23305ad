package cubilete.generala.strategy;

import static java.util.Objects.requireNonNull;

import cubilete.club.standings.Costs;
import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.engine.History;
import cubilete.engine.Play;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Prints the figures of "Skill" in docs/strategy.md. It plays and reviews many games between two levels, and then draws
 * a club's seasons from them at random.
 */
public final class SkillStudy {

    private static final int GAMES = 2_000;
    private static final int UNREVIEWED_GAMES = 200_000;
    private static final int SEASONS = 40_000;
    private static final double CONFIDENCE = 0.95;
    private static final int ROUNDS = Games.STANDARD.rounds();
    private static final Seed SEED = Seed.of("skill");

    private final List<Duel> duels;
    private final double winShare;

    /** What some games add to a player's standing. */
    private record Tally(int turns, double cost, double squares) {
        static final Tally NONE = new Tally(0, 0, 0);

        static Tally of(Review.Player player) {
            return player.turnCosts().stream()
                    .map(cost -> new Tally(1, cost, cost * cost))
                    .reduce(NONE, Tally::plus);
        }

        Tally plus(Tally other) {
            return new Tally(turns + other.turns, cost + other.cost, squares + other.squares);
        }

        /** The standings show none before one game's worth of turns. */
        boolean hasSkill() {
            return turns >= ROUNDS;
        }

        double skill() {
            return -cost / turns * ROUNDS;
        }

        double margin() {
            return requireNonNull(new Costs(ROUNDS, turns, Costs.millionths(cost), Costs.millionths(squares)).margin());
        }
    }

    /** Some games between the same two players. */
    private record Duel(Tally weaker, Tally stronger) {
        static final Duel NONE = new Duel(Tally.NONE, Tally.NONE);

        Duel plus(Duel other) {
            return new Duel(weaker.plus(other.weaker), stronger.plus(other.stronger));
        }

        boolean skillTells() {
            return weaker.hasSkill()
                    && stronger.hasSkill()
                    && Math.round(100 * stronger.skill()) > Math.round(100 * weaker.skill());
        }

        boolean marginsTell() {
            return skillTells() && stronger.skill() - stronger.margin() > weaker.skill() + weaker.margin();
        }
    }

    private SkillStudy(BotLevel weaker, BotLevel stronger, Bots bots) {
        duels = IntStream.range(0, GAMES)
                .mapToObj(number -> play(weaker, stronger, number, bots))
                .toList();
        // Wins are noisy and need no review, so they come from far more games.
        winShare = Simulation.run(Games.STANDARD, List.of(stronger, weaker), UNREVIEWED_GAMES, SEED, bots)
                .get(0)
                .winShare();
    }

    public static void main(String[] args) {
        var bots = Games.bots();
        new SkillStudy(BotLevel.MEDIUM, BotLevel.OPTIMAL, bots).print("medium against optimal");
        new SkillStudy(BotLevel.EASY, BotLevel.MEDIUM, bots).print("easy against medium");
    }

    /** The two take turns to go first. */
    private static Duel play(BotLevel weaker, BotLevel stronger, int number, Bots bots) {
        int seat = number % 2;
        var levels = seat == 0 ? List.of(weaker, stronger) : List.of(stronger, weaker);
        var play = Games.start(Games.STANDARD, List.of(), levels, Games.simulatedDice(SEED, number), bots);
        var log = new History(play.moments().stream().map(Play.Moment::entry).toList());
        var tallies = Review.of(Games.SOLVED, play.game(), log).players().stream()
                .map(Tally::of)
                .toList();
        return new Duel(tallies.get(seat), tallies.get(1 - seat));
    }

    private void print(String title) {
        var all = duels.stream().reduce(Duel.NONE, Duel::plus);
        System.out.printf(Locale.ROOT, "%s: the stronger wins %.1f%%%n", title, 100 * winShare);
        for (var tally : List.of(all.weaker(), all.stronger())) {
            System.out.printf(Locale.ROOT, "  skill %.2f +- %.2f%n", tally.skill(), tally.margin());
        }
        System.out.printf(
                Locale.ROOT,
                "  games until the stronger leads in %.0f%% of seasons: by skill %d, by both margins %d, by wins %d%n",
                100 * CONFIDENCE,
                gamesUntil(Duel::skillTells),
                gamesUntil(Duel::marginsTell),
                gamesUntilWinsTell());
        double truth = all.weaker().skill();
        for (int games : List.of(1, 5, 20, 100)) {
            var seasons = new Seasons();
            IntStream.range(0, games).forEach(game -> seasons.playOn());
            var shown = seasons.sums.stream()
                    .map(Duel::weaker)
                    .filter(Tally::hasSkill)
                    .toList();
            System.out.printf(
                    Locale.ROOT,
                    "  the weaker after %d games: mean margin %.1f, which covers the truth in %.1f%% and lies above it in %.1f%%%n",
                    games,
                    shown.stream().mapToDouble(Tally::margin).average().orElseThrow(),
                    100 * share(shown, tally -> Math.abs(tally.skill() - truth) <= tally.margin()),
                    100 * share(shown, tally -> tally.skill() - tally.margin() > truth));
        }
    }

    private int gamesUntil(Predicate<Duel> tells) {
        var seasons = new Seasons();
        int games = 0;
        for (; share(seasons.sums, tells) < CONFIDENCE; games++) {
            seasons.playOn();
        }
        return games;
    }

    /** Exact: {@code chances[n]} is that of the stronger having won n of the games so far. */
    private int gamesUntilWinsTell() {
        double[] chances = {1};
        while (Arrays.stream(chances).skip((chances.length + 1) / 2).sum() < CONFIDENCE) {
            var next = new double[chances.length + 1];
            for (int wins = 0; wins < chances.length; wins++) {
                next[wins] += chances[wins] * (1 - winShare);
                next[wins + 1] += chances[wins] * winShare;
            }
            chances = next;
        }
        return chances.length - 1;
    }

    private static <T> double share(List<T> items, Predicate<T> test) {
        return (double) items.stream().filter(test).count() / items.size();
    }

    /** Many seasons, which grow a game at a time. */
    private final class Seasons {
        final List<Duel> sums = new ArrayList<>(Collections.nCopies(SEASONS, Duel.NONE));
        private final SplittableRandom random = new SplittableRandom(1);

        void playOn() {
            sums.replaceAll(sum -> sum.plus(duels.get(random.nextInt(GAMES))));
        }
    }
}
