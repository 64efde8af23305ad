package cubilete.oca.rules;

import static cubilete.engine.Sitting.assertInvalid;
import static cubilete.engine.Sitting.assertRefused;
import static cubilete.oca.rules.Leg.Cause.ADVANCE;
import static cubilete.oca.rules.Leg.Cause.BOUNCE;
import static cubilete.oca.rules.OcaPreset.BASIC;
import static cubilete.oca.rules.OcaPreset.BRIDGE;
import static cubilete.oca.rules.OcaPreset.CLASSIC;
import static cubilete.oca.rules.OcaPreset.KATA;
import static cubilete.oca.rules.OcaPreset.SPANISH;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.EndReason;
import cubilete.error.ErrorCode;
import org.junit.jupiter.api.Test;

class MovingTest {

    @Test
    void aPieceMovesByTheSumOfTheDice() {
        var game = on(BASIC).with("Sara", 0).roll(4, 2).roll(2, 3);
        assertThat(game.legs()).containsExactly(new Leg(6, 11, ADVANCE));
    }

    @Test
    void anExactArrivalWinsAndEndsTheGame() {
        var game = on(BASIC).with("Juan", 60).with("Sara", 0).roll(1, 2);
        game.assertEnded(EndReason.COMPLETED, "Juan");
        assertRefused(ErrorCode.GAME_FINISHED, () -> game.move("Sara"));
    }

    @Test
    void aLongerThrowBouncesBack() {
        assertThat(on(BASIC).with("Juan", 60).roll(3, 2).legs())
                .containsExactly(new Leg(60, 63, ADVANCE), new Leg(63, 61, BOUNCE));
    }

    @Test
    void suppliedDiceMayHaveAsManyFacesAsTheBoardAllows() {
        assertThat(on(BRIDGE).with("Sara", 62).roll(12, 12).squareOf("Sara")).isEqualTo(40);
        assertInvalid("dice", () -> on(BRIDGE).with("Sara", 0).roll(13, 1));
        assertInvalid("dice", () -> on(KATA).with("Sara", 0).roll(7, 1));
        assertInvalid("dice", () -> on(KATA).with("Sara", 0).roll(0, 1));
    }

    @Test
    void aThrowHasAsManyDiceAsTheBoardSays() {
        assertInvalid("dice", () -> on(SPANISH).with("Sara", 0).roll(1, 2));
        assertInvalid("dice", () -> on(CLASSIC).with("Sara", 0).roll(1));
    }

    @Test
    void inFreeOrderAnyoneMovesAndTheNextIsInTurn() {
        var game = on(BASIC).with("Sara", 0).with("Juan", 0).with("Ana", 0);
        game.move("Juan", 1, 1).move("Juan", 1, 2);
        assertThat(game.squareOf("Juan")).isEqualTo(5);
        assertThat(game.inTurn()).isEqualTo("Ana");
    }

    @Test
    void inStrictOrderEachWaitsTheirTurn() {
        assertRefused(
                ErrorCode.NOT_YOUR_TURN,
                () -> on(CLASSIC).with("Sara", 0).with("Juan", 0).move("Juan"));
    }

    @Test
    void aComputerPlayerMakesTheOrderStrict() {
        var game = on(BASIC).with("Sara", 0).with("Juan", 0);
        game.ask(Command.Join.computer(BotLevel.EASY));
        assertRefused(ErrorCode.NOT_YOUR_TURN, () -> game.move("Juan"));
    }
}
