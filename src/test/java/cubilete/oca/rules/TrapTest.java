package cubilete.oca.rules;

import static cubilete.oca.rules.Board.Occupied.SHARE;
import static cubilete.oca.rules.OcaPreset.CLASSIC;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.engine.EndReason;
import cubilete.oca.rules.OcaEvent.Wait;
import org.junit.jupiter.api.Test;

class TrapTest {

    @Test
    void aPieceAloneInATrapIsSkipped() {
        var game = on(CLASSIC).with("Sara", 28).with("Juan", 0).roll(1, 2);
        assertThat(game.events()).endsWith(new OcaEvent.Trapped("Sara", 31));
        assertThat(game.roll(1, 1).events()).endsWith(new OcaEvent.Skipped("Sara", 31, Wait.TRAP));
    }

    @Test
    void companyReleasesItAndIsLeftBehind() {
        var game = on(CLASSIC).with("Juan", 28).with("Sara", 31).roll(1, 2);
        assertThat(game.events()).endsWith(new OcaEvent.Released("Sara", 31));
        assertThat(game.move("Sara", 1, 1).events()).contains(new OcaEvent.Trapped("Juan", 31));
        assertThat(game.inTurn()).isEqualTo("Sara");
    }

    @Test
    void aTrapHoldsAfterABounce() {
        var game = on(CLASSIC).with("Sara", 62).with("Juan", 0).roll(6, 6);
        assertThat(game.events()).endsWith(new OcaEvent.Trapped("Sara", 52));
    }

    @Test
    void aJumpIntoATrapEndsTheTurnEvenWithRollAgain() {
        var board = Boards.with(SHARE, Square.jump(6, "", 31, true), Square.trap(31, ""));
        var game = on(board).with("Sara", 0).with("Juan", 0).roll(3, 3);
        assertThat(game.events(OcaEvent.Rolled.class)).noneMatch(OcaEvent.Rolled::rollAgain);
        assertThat(game.game().waiting("Sara")).contains(Wait.TRAP);
        assertThat(on(board).with("Sara", 0).with("Juan", 31).roll(3, 3).inTurn())
                .isEqualTo("Sara");
    }

    @Test
    void aResignedPieceIsNoCompany() {
        var game = on(CLASSIC).with("Sara", 31).with("Juan", 31).with("Ana", 0);
        game.start();
        game.resign("Juan");
        assertThat(game.inTurn()).isEqualTo("Ana");
    }

    @Test
    void whenEveryoneIsTrappedTheGameIsADraw() {
        on(CLASSIC).with("Sara", 28).with("Juan", 52).roll(1, 2).assertEnded(EndReason.ALL_TRAPPED);
        on(CLASSIC).with("Sara", 28).roll(1, 2).assertEnded(EndReason.ALL_TRAPPED);
    }
}
