package cubilete.generala.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.engine.EndReason;
import cubilete.error.Refusal;
import cubilete.generala.rules.GeneralaPreset;
import cubilete.generala.rules.HouseRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class SimulationTest {

    private static final Seed SEED = Seed.of("a");
    private static final Bots BOTS = Games.bots();

    @Test
    void optimalGamesAreThoseOfDecideAndEvolve() {
        assertSameGames(Games.STANDARD, List.of(BotLevel.OPTIMAL, BotLevel.OPTIMAL), 60, BOTS);
    }

    @Property(tries = 40, seed = "4", shrinking = ShrinkingMode.OFF)
    void soAreThoseOfAnyLineUpUnderAnyRules(@ForAll long seed) {
        var random = new Random(seed);
        var rules = Games.randomRules(random, 7);
        var levels = Stream.generate(() -> Games.pick(random, List.of(BotLevel.values())))
                .limit(1 + random.nextInt(4))
                .toList();
        assertSameGames(rules, levels, 8, Games.bots());
    }

    @Test
    void soAreThoseThatAServedGeneralaWinsWhoseCardsArePlayedOut() {
        var endings = assertSameGames(
                GeneralaPreset.TRADITIONAL.rules(), Collections.nCopies(10, BotLevel.OPTIMAL), 40, BOTS);
        assertThat(endings).contains(EndReason.SERVED_GENERALA);
    }

    @Test
    void theFiguresAgreeWithTheExactOnes() {
        int games = 20_000;
        var result = Simulation.run(Games.STANDARD, List.of(BotLevel.OPTIMAL, BotLevel.OPTIMAL), games, SEED, BOTS)
                .get(0);
        assertThat(result.meanScore()).isCloseTo(Games.SOLVED.par(), within(4 * result.stdDev() / Math.sqrt(games)));
        assertThat(result.winShare()).isCloseTo(0.5, within(2 * result.winShareMargin()));
        assertThat(result.winShareMargin()).isCloseTo(1.96 * 0.5 / Math.sqrt(games), within(1e-4));
    }

    @Test
    void aRefusalNamesTheLimit() {
        var pair = List.of(BotLevel.EASY, BotLevel.OPTIMAL);
        var withChampion = List.of(BotLevel.EASY, BotLevel.CHAMPION);
        Simulation.checkLimits(pair, 500_000);
        Simulation.checkLimits(withChampion, 20_000);
        assertRefused(pair, 500_001, "1,000,000 player-games");
        assertRefused(pair, Integer.MAX_VALUE, "1,000,000 player-games");
        assertRefused(withChampion, 20_001, "40,000 player-games");
        assertRefused(pair, 0, "from 1 to");
        assertRefused(List.of(), 1, "bots");
        assertRefused(Collections.nCopies(21, BotLevel.EASY), 1, "20");
    }

    @Test
    void anInterruptEndsIt() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Simulation.run(Games.STANDARD, List.of(BotLevel.EASY), 1_000, SEED, BOTS))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static void assertRefused(List<BotLevel> bots, int games, String detail) {
        assertThatThrownBy(() -> Simulation.checkLimits(bots, games))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(detail);
    }

    private static List<EndReason> assertSameGames(HouseRules rules, List<BotLevel> levels, int games, Bots bots) {
        var histograms =
                levels.stream().map(level -> new HashMap<Integer, Integer>()).toList();
        var wins = new double[levels.size()];
        var endings = new ArrayList<EndReason>();
        for (int number = 0; number < games; number++) {
            var seats = new ArrayList<>(levels);
            Collections.rotate(seats, -number);
            var game = Games.start(rules, List.of(), seats, Games.simulatedDice(SEED, number), bots)
                    .game();
            var table = game.table();
            var playedOut = table.result().reason() == EndReason.SERVED_GENERALA
                    ? Games.start(
                                    Games.withoutServedWins(rules),
                                    List.of(),
                                    seats,
                                    Games.simulatedDice(SEED, number),
                                    bots)
                            .game()
                    : game;
            for (int seat = 0; seat < seats.size(); seat++) {
                int bot = (number + seat) % seats.size();
                var name = table.names().get(seat);
                histograms.get(bot).merge(playedOut.card(name).total(), 1, Integer::sum);
                wins[bot] +=
                        table.winners().contains(name) ? 1.0 / table.winners().size() : 0;
            }
            endings.add(table.result().reason());
        }
        var results = Simulation.run(rules, levels, games, SEED, bots);
        assertThat(results).map(Simulation.Result::bot).isEqualTo(levels);
        for (int bot = 0; bot < levels.size(); bot++) {
            assertThat(results.get(bot).histogram()).isEqualTo(histograms.get(bot));
            assertThat(results.get(bot).winShare()).isCloseTo(wins[bot] / games, within(1e-12));
        }
        return endings;
    }
}
