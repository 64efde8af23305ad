package cubilete.generala.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.History;
import cubilete.engine.Play;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaMove;
import cubilete.generala.rules.GeneralaPreset;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.rules.ScoreCorrection;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class ReviewTest {

    private static final double PAR = 173.873498;

    @Property(tries = 30, seed = "5", shrinking = ShrinkingMode.OFF)
    void aTotalIsParPlusLuckPlusSkillAndOptimalLosesNothing(@ForAll long seed) {
        var rules = Games.randomRules(new Random(seed), 7);
        var levels = List.of(BotLevel.OPTIMAL, BotLevel.EASY, BotLevel.MEDIUM, BotLevel.CHAMPION);
        var play = Games.start(rules, List.of(), levels, Seed.of("game " + seed), Games.bots());
        var players =
                Review.of(Solution.solve(rules), play.game(), history(play)).players();
        assertThat(players.get(0).skill()).isZero();
        for (var player : players) {
            assertThat(player.decisions()).allMatch(decision -> decision.cost() >= 0);
            assertAddsUp(player);
            assertThat(player.complete())
                    .isEqualTo(play.game().card(player.name()).roundsPlayed() == rules.rounds());
            if (player.complete()) {
                assertThat(player.turns()).isEqualTo(rules.rounds());
                assertThat(player.par() + player.luck() + player.skill()).isCloseTo(player.total(), within(1e-6));
            }
        }
    }

    @Test
    void aPoorHoldShowsItsCostInAGameInProgress() {
        var play = start(Games.STANDARD, "Sara");
        play.apply(Games.roll(List.of(), 3, 6, 3, 3, 6));
        play.apply(Games.roll(List.of(6, 3, 3, 3), 1));
        assertThat(review(play).get(0).decisions()).singleElement().satisfies(decision -> {
            assertThat(decision.round()).isOne();
            assertThat(decision.played().holdFaces()).containsExactly(3, 3, 3, 6);
            assertThat(decision.best().box()).isEqualTo(Box.FULL);
            assertThat(decision.cost()).isCloseTo(178.466552 - 175.203952, within(1e-5));
        });
    }

    @Test
    void aTurnWrittenWholeIsLuck() {
        var play = start(Games.STANDARD, "Sara");
        play.apply(new GeneralaMove.WritePoints(null, Box.FULL, 35));
        var sara = review(play).get(0);
        assertThat(sara.decisions()).isEmpty();
        assertThat(sara.luck()).isCloseTo(178.466552 - PAR, within(1e-5));
    }

    @Test
    void whatWasUndoneDoesNotCount() {
        var play = start(Games.STANDARD, "Sara");
        var log = new ArrayList<>(history(play).entries());
        var move = new Play<>(play.game(), play.version(), Seed.of("a"), Games.bots());
        move.apply(Games.roll(List.of(), 3, 6, 3, 3, 6));
        log.addAll(history(move).entries());
        var undo = new Play<>(move.game(), move.version(), Seed.of("a"), Games.bots());
        undo.undo(new History(log));
        log.addAll(history(undo).entries());
        assertThat(Review.of(Games.SOLVED, undo.game(), new History(log)).players())
                .isEqualTo(review(play));
    }

    @Test
    void whoResignsKeepsTheirLuckAndPassesNoneOn() {
        var play = start(Games.STANDARD, "Sara", "Juan", "Ana");
        play.apply(Games.roll(List.of(), 3, 6, 3, 3, 6));
        play.apply(new Command.Resign("Sara"));
        play.apply(Games.roll(List.of(), 1, 2, 3, 4, 6));
        var players = review(play);
        assertThat(players.get(0).luck()).isCloseTo(178.466552 - PAR, within(1e-5));
        assertThat(players.get(1).luck()).isCloseTo(170.353062 - PAR, within(1e-5));
        assertThat(players).allMatch(player -> player.decisions().isEmpty());
        assertThat(players.get(0).unplayed()).isCloseTo(-178.466552, within(1e-5));
        players.forEach(ReviewTest::assertAddsUp);
    }

    @Test
    void aServedWinIsAllLuck() {
        var rules = GeneralaPreset.TRADITIONAL.rules();
        var play = start(rules, "Sara", "Juan");
        play.apply(Games.roll(List.of(), 4, 4, 4, 4, 4));
        var sara = Review.of(Solution.solve(rules), play.game(), history(play))
                .players()
                .get(0);
        assertThat(sara.luck()).isGreaterThan(50);
        assertThat(sara.skill()).isZero();
        assertAddsUp(sara);
    }

    @Test
    void whatTheClockDecidedIsMarkedAndIsNoTurnOfTheirs() {
        var play = start(Games.STANDARD, "Sara");
        play.apply(Games.roll(List.of(), 1, 2, 3, 4, 6));
        play.apply(Games.roll(List.of(1, 2), 2, 4, 6));
        play.apply(new Command.TimeOut());
        play.apply(Games.roll(List.of(), 1, 2, 3, 4, 5));
        play.apply(new GeneralaMove.Score(null, Box.ESCALERA));
        play.apply(new GeneralaMove.WritePoints(null, Box.POKER, 40));
        var sara = review(play).get(0);
        assertThat(sara.decisions()).map(Review.Decision::byClock).containsExactly(false, true, true, false);
        assertThat(sara.turns()).isOne();
        assertThat(sara.complete()).isFalse();
        assertAddsUp(sara);
    }

    @Test
    void aCorrectionIsLuckEvenInAnothersTurn() {
        var play = start(Games.STANDARD, "Sara", "Juan");
        play.apply(new GeneralaMove.WritePoints(null, Box.FOURS, 8));
        play.apply(Games.roll(List.of(), 3, 6, 3, 3, 6));
        var before = review(play);
        play.apply(new ScoreCorrection("Sara", Box.FOURS, Box.FOURS, 16));
        var after = review(play);
        assertThat(after.get(0).luck()).isCloseTo(before.get(0).luck() + 8, within(1e-6));
        assertThat(after.get(1)).isEqualTo(before.get(1));
        after.forEach(ReviewTest::assertAddsUp);
    }

    private static void assertAddsUp(Review.Player player) {
        assertThat(player.par() + player.luck() + player.skill() + player.unplayed())
                .isCloseTo(player.total(), within(1e-6));
    }

    private static Play<Generala> start(HouseRules rules, String... people) {
        return Games.start(rules, List.of(people), List.of(), Seed.of("a"), Games.bots());
    }

    private static List<Review.Player> review(Play<Generala> play) {
        return Review.of(Games.SOLVED, play.game(), history(play)).players();
    }

    private static History history(Play<Generala> play) {
        return new History(play.moments().stream().map(Play.Moment::entry).toList());
    }
}
