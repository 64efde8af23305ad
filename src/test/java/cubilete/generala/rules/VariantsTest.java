package cubilete.generala.rules;

import static cubilete.engine.Sitting.assertInvalid;
import static cubilete.engine.Sitting.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cubilete.engine.EndReason;
import cubilete.error.ErrorCode;
import cubilete.generala.strategy.Solution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VariantsTest {

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aTurnHasAsManyThrowsAsTheHouseSaysAndOnlyTheFirstIsServed(int count) {
        var game = GeneralaSitting.solitaire(new House().throwsPerTurn(count));
        for (int thrown = 1; thrown <= count; thrown++) {
            assertThat(game.roll(3, 3, 3, 6, 6).turn().served()).isEqualTo(thrown == 1);
            assertThat(game.turn().rollsLeft()).isEqualTo(count - thrown);
        }
        assertRefused(ErrorCode.NO_ROLLS_LEFT, game::roll);
        assertThat(game.score(Box.FULL).card().total()).isEqualTo(count == 1 ? 35 : 30);
        assertThat(game.turn().rollsLeft()).isEqualTo(count);
    }

    @Test
    void withOneThrowTheScorepadKnowsOnlyServedHands() {
        var game = GeneralaSitting.solitaire(new House().throwsPerTurn(1));
        assertInvalid("points", () -> game.write(Box.POKER, 40));
        game.write(Box.POKER, 45).write(Box.FULL, Hand.of(3, 3, 3, 6, 6), false);
        assertThat(game.card().total()).isEqualTo(80);
        GeneralaSitting.solitaire(new House().throwsPerTurn(1).servedGeneralaWins())
                .write(Box.SIXES, 30)
                .assertEnded(EndReason.SERVED_GENERALA, "Sara");
    }

    @Test
    void aServedGeneralaWinsOnTheFirstOfTwoThrowsAlone() {
        var house = new House().throwsPerTurn(2).servedGeneralaWins();
        GeneralaSitting.solitaire(house).roll(4, 4, 4, 4, 4).assertEnded(EndReason.SERVED_GENERALA, "Sara");
        var later = GeneralaSitting.solitaire(house).roll(1, 2, 3, 4, 6).roll(4, 4, 4, 4, 4);
        assertThat(later.table().isPlaying()).isTrue();
    }

    @Test
    void fiveAlikeMakeAFullOnlyWhereTheHouseSaysSo() {
        var hand = Hand.of(2, 2, 2, 2, 2);
        assertThat(new House().rules().pointsFor(Box.FULL, hand, false, false)).isZero();
        assertThat(new House().fiveAlikeIsFull().rules().pointsFor(Box.FULL, hand, false, false))
                .isEqualTo(30);
    }

    /** Of the 7,776 throws, 300 are a full and 6 are five alike. */
    @Test
    void theSolverAgreesWithCounting() {
        var rules =
                new House().boxes(Box.FULL).throwsPerTurn(1).fiveAlikeIsFull().rules();
        assertThat(Solution.solve(rules).par()).isCloseTo(35 * 306.0 / 7_776, within(1e-12));
    }
}
