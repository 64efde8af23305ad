package cubilete.generala.rules;

import static cubilete.engine.Sitting.assertInvalid;
import static cubilete.engine.Sitting.assertRefused;
import static cubilete.generala.rules.Box.ONES;
import static cubilete.generala.rules.GeneralaSitting.faces;
import static cubilete.generala.rules.GeneralaSitting.playing;
import static cubilete.generala.rules.GeneralaSitting.positions;
import static cubilete.generala.rules.GeneralaSitting.solitaire;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.error.ErrorCode;
import java.util.List;
import org.junit.jupiter.api.Test;

class TurnTest {

    @Test
    void aTurnBeginsWithNoDiceAndThreeThrows() {
        var game = solitaire();
        assertThat(game.turn()).isEqualTo(new Turn(List.of(), List.of(), 3, false));
        assertThat(game.game().position().options()).isEmpty();
    }

    @Test
    void theFirstThrowTakesAllFive() {
        assertRefused(ErrorCode.ROLL_FIRST, () -> solitaire().roll(positions(0), 1, 2, 3, 4));
        assertInvalid("dice", () -> solitaire().roll(1, 2, 3, 4));
    }

    @Test
    void thereIsNothingToScoreBeforeAThrow() {
        assertRefused(ErrorCode.ROLL_FIRST, () -> solitaire().score(ONES));
    }

    @Test
    void heldDiceKeepTheirPositionsAndNewOnesFillFromTheLeft() {
        var game = solitaire().roll(3, 6, 3, 3, 1).roll(faces(3, 3), 5, 4, 2);
        assertThat(game.turn()).isEqualTo(new Turn(List.of(3, 5, 3, 4, 2), List.of(0, 2), 1, false));
    }

    @Test
    void diceHeldEarlierMayBeReleased() {
        var game =
                solitaire().roll(3, 6, 3, 3, 1).roll(positions(0, 2, 3), 5, 5).roll(positions(4, 1), 1, 2, 4);
        assertThat(game.turn().dice()).containsExactly(1, 5, 2, 4, 5);
    }

    @Test
    void withNoHoldAllFiveAreThrown() {
        var game = solitaire().roll(3, 6, 3, 3, 1).roll(faces(3, 3, 3), 5, 5).roll(1, 2, 4, 4, 6);
        assertThat(game.turn().dice()).containsExactly(1, 2, 4, 4, 6);
    }

    @Test
    void thereIsNoFourthThrow() {
        assertRefused(ErrorCode.NO_ROLLS_LEFT, solitaire().roll().roll().roll()::roll);
    }

    @Test
    void onlyDiceOnTheTableCanBeHeld() {
        assertRefused(
                ErrorCode.DICE_NOT_ON_TABLE,
                () -> solitaire().roll(3, 6, 3, 2, 1).roll(faces(3, 3, 3)));
    }

    @Test
    void aHoldLeavesSomethingToThrowAndNamesEachDieOnce() {
        assertInvalid("holdFaces", () -> faces(1, 2, 3, 4, 5));
        assertInvalid("holdPositions", () -> positions(0, 1, 2, 3, 4));
        assertInvalid("holdPositions", () -> positions(1, 1));
        assertInvalid("holdFaces", () -> new Hold(List.of(1), List.of(1)));
    }

    @Test
    void positionsRunFrom0To4() {
        assertInvalid("holdPositions", () -> positions(5));
        assertInvalid("holdPositions", () -> positions(-1));
    }

    @Test
    void aDieHasSixFaces() {
        assertInvalid("dice", () -> solitaire().roll(1, 2, 3, 4, 7));
    }

    @Test
    void scoringEndsTheTurn() {
        var game = playing(new House(), "Sara", "Juan").roll().score(ONES);
        assertThat(game.inTurn()).isEqualTo("Juan");
        assertThat(game.turn()).isEqualTo(Turn.fresh(game.game().rules()));
    }

    @Test
    void nobodyPlaysOutOfTurn() {
        var game = playing(new House(), "Sara", "Juan").roll();
        assertRefused(ErrorCode.NOT_YOUR_TURN, () -> game.ask(new GeneralaMove.Score("Juan", ONES)));
    }
}
