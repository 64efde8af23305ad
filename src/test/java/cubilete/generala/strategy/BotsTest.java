package cubilete.generala.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.ThrowInput;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.GeneralaMove;
import cubilete.generala.rules.Hold;
import cubilete.generala.rules.HouseRules;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BotsTest {

    private static final Bots BOTS = Games.bots();
    private static final Bots WITHOUT_TABLES = new Bots(
            rules -> {
                throw new AssertionError("asked for a solution");
            },
            rules -> {
                throw new AssertionError("asked for prospects");
            });
    private static final HouseRules ONE_ROUND = Games.oneRoundOfFullOrGenerala(Games.STANDARD.points(), 5);

    @Test
    void easyHoldsTheCommonestFaceAndWritesTheBoxWorthMost() {
        var play = Games.start(Games.STANDARD, List.of("Sara"), List.of(), Seed.of("a"), WITHOUT_TABLES);
        play.apply(Games.roll(List.of(), 2, 5, 2, 5, 6));
        assertThat(WITHOUT_TABLES.choose(play.game(), BotLevel.EASY)).isEqualTo(hold("Sara", 5, 5));
        play.apply(Games.roll(List.of(5, 5), 1, 2, 3));
        play.apply(Games.roll(List.of(5, 5), 5, 1, 1));
        assertThat(WITHOUT_TABLES.choose(play.game(), BotLevel.EASY))
                .isEqualTo(new GeneralaMove.Score("Sara", Box.FULL));
    }

    @Test
    void mediumTakesTheMostNowWhereOptimalSavesTheBox() {
        var play = Games.start(Games.STANDARD, List.of("Sara"), List.of(), Seed.of("a"), BOTS);
        for (int roll = 0; roll < HouseRules.MAX_THROWS; roll++) {
            play.apply(Games.roll(List.of(), 1, 1, 2, 4, 6));
        }
        assertThat(WITHOUT_TABLES.choose(play.game(), BotLevel.MEDIUM))
                .isEqualTo(new GeneralaMove.Score("Sara", Box.SIXES));
        assertThat(BOTS.choose(play.game(), BotLevel.OPTIMAL)).isEqualTo(new GeneralaMove.Score("Sara", Box.ONES));
    }

    @Test
    void easyFinishesTheTurnOfSomeoneOutOfTime() {
        var play = Games.start(Games.STANDARD, List.of("Sara", "Juan"), List.of(), Seed.of("a"), WITHOUT_TABLES);
        play.apply(Games.roll(List.of(), 2, 5, 2, 5, 6));
        play.apply(new Command.TimeOut());
        assertThat(play.game().card("Sara").roundsPlayed()).isOne();
        assertThat(play.game().table().current().name()).isEqualTo("Juan");
    }

    @Test
    void theChampionBreaksAFullThatWouldLoseUnlessTheLeaderResigns() {
        var play = Games.start(ONE_ROUND, List.of("Sara", "Ana", "Juan"), List.of(), Seed.of("a"), BOTS);
        play.apply(new GeneralaMove.WritePoints(null, Box.GENERALA, 50));
        play.apply(new GeneralaMove.WritePoints(null, Box.FULL, 30));
        play.apply(Games.roll(List.of(), 3, 3, 3, 6, 6));
        var full = new GeneralaMove.Score("Juan", Box.FULL);
        assertThat(BOTS.choose(play.game(), BotLevel.OPTIMAL)).isEqualTo(full);
        assertThat(BOTS.choose(play.game(), BotLevel.CHAMPION)).isEqualTo(hold("Juan", 3, 3, 3));
        play.apply(new Command.Resign("Sara"));
        assertThat(BOTS.choose(play.game(), BotLevel.CHAMPION)).isEqualTo(full);
    }

    @Test
    void aChampionThatCannotWinPlaysForPoints() {
        var play = Games.start(ONE_ROUND, List.of("Sara", "Juan"), List.of(), Seed.of("a"), BOTS);
        play.apply(new GeneralaMove.WritePoints(null, Box.GENERALA, 55));
        play.apply(Games.roll(List.of(), 3, 3, 6, 6, 1));
        assertThat(BOTS.choose(play.game(), BotLevel.CHAMPION)).isEqualTo(hold("Juan", 3, 3, 6, 6));
    }

    @Test
    void aloneTheChampionPlaysAsOptimal() {
        assertThat(simulate(List.of(BotLevel.CHAMPION), 200).histogram())
                .isEqualTo(simulate(List.of(BotLevel.OPTIMAL), 200).histogram());
    }

    @Test
    void theChampionBeatsOptimalWithFewerPoints() {
        var champion = simulate(List.of(BotLevel.CHAMPION, BotLevel.OPTIMAL), 8_000);
        assertThat(champion.winShare() - champion.winShareMargin()).isGreaterThan(0.5);
        assertThat(champion.meanScore()).isLessThan(Games.SOLVED.par());
    }

    @Test
    void twentyBotsFinishAGame() {
        var levels = IntStream.range(0, 20)
                .mapToObj(seat -> BotLevel.values()[seat % 4])
                .toList();
        var game = Games.start(Games.STANDARD, List.of(), levels, Seed.of("a"), BOTS)
                .game();
        assertThat(game.cards().values()).hasSize(20).allMatch(card -> card.roundsPlayed() == 11);
    }

    private static Simulation.Result simulate(List<BotLevel> levels, int games) {
        return Simulation.run(Games.STANDARD, levels, games, Seed.of("a"), BOTS).get(0);
    }

    private static GeneralaMove hold(String player, Integer... faces) {
        return new GeneralaMove.Roll(player, Hold.ofFaces(List.of(faces)), ThrowInput.PLAIN);
    }
}
