package cubilete.oca.rules;

import static cubilete.oca.rules.Board.Occupied.SHARE;
import static cubilete.oca.rules.Leg.Cause.ADVANCE;
import static cubilete.oca.rules.Leg.Cause.BOUNCE;
import static cubilete.oca.rules.Leg.Cause.JUMP;
import static cubilete.oca.rules.Leg.Cause.OPENING;
import static cubilete.oca.rules.OcaPreset.BRIDGE;
import static cubilete.oca.rules.OcaPreset.CLASSIC;
import static cubilete.oca.rules.OcaPreset.SPANISH;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.engine.EndReason;
import org.junit.jupiter.api.Test;

class JumpTest {

    @Test
    void theBridgeJumpsTo12() {
        assertThat(on(BRIDGE).with("Sara", 4).roll(1, 1).legs())
                .containsExactly(new Leg(4, 6, ADVANCE), new Leg(6, 12, JUMP));
    }

    @Test
    void theTargetsOwnEffectDoesNotApply() {
        var board = Boards.with(SHARE, Square.jump(6, "", 20, false), Square.rest(20, "", 1));
        assertThat(on(board).with("Sara", 0).roll(3, 3).game().piece("Sara")).isEqualTo(new Piece(20, 0));
    }

    @Test
    void aJumpAppliesAfterABounce() {
        assertThat(on(CLASSIC).with("Sara", 62).roll(3, 3).legs())
                .endsWith(new Leg(63, 58, BOUNCE), new Leg(58, 0, JUMP));
    }

    @Test
    void withRollAgainThePlayerKeepsTheTurn() {
        var game = on(SPANISH).with("Sara", 0).with("Juan", 0).roll(5);
        assertThat(game.squareOf("Sara")).isEqualTo(9);
        assertThat(game.inTurn()).isEqualTo("Sara");
        assertThat(game.roll(1).inTurn()).isEqualTo("Juan");
    }

    @Test
    void aJumpTo63WinsAfterABounceToo() {
        on(SPANISH).with("Sara", 62).roll(5).assertEnded(EndReason.COMPLETED, "Sara");
    }

    @Test
    void anOpeningGoesStraightThereWithTheDiceInEitherOrder() {
        assertThat(on(CLASSIC).with("Sara", 0).roll(6, 3).legs()).containsExactly(new Leg(0, 26, OPENING));
    }

    @Test
    void anOpeningHoldsWheneverAPieceLeavesStartAndNowhereElse() {
        assertThat(on(CLASSIC).with("Sara", 55).roll(1, 2).roll(3, 6).squareOf("Sara"))
                .isEqualTo(26);
        assertThat(on(CLASSIC).with("Sara", 1).roll(3, 6).squareOf("Sara")).isEqualTo(10);
    }
}
