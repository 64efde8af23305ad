package cubilete.engine;

import static cubilete.engine.Sitting.assertInvalid;
import static cubilete.engine.Sitting.assertRefused;
import static cubilete.oca.rules.OcaPreset.BASIC;
import static cubilete.oca.rules.OcaPreset.CLASSIC;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.error.ErrorCode;
import cubilete.oca.rules.OcaSitting;
import org.junit.jupiter.api.Test;

class ResigningTest {

    private final OcaSitting game = on(CLASSIC).with("Sara", 0).with("Juan", 10).with("Ana", 20);

    @Test
    void whileTheGameWaitsItFreesTheSeat() {
        game.resign("Juan");
        assertThat(game.table().names()).containsExactly("Sara", "Ana");
        assertInvalid("player", () -> game.resign(null));
    }

    @Test
    void theOthersPlayOnAndThePieceLeavesTheBoard() {
        game.start();
        game.resign("Juan");
        assertThat(game.roll(5, 5).squareOf("Sara")).isEqualTo(10);
        assertThat(game.inTurn()).isEqualTo("Ana");
    }

    @Test
    void theLastOneLeftWins() {
        game.start();
        game.resign("Sara");
        game.resign("Ana");
        game.assertEnded(EndReason.RESIGNATION, "Juan");
    }

    @Test
    void aLonePlayerLeavesNoWinner() {
        var alone = on(BASIC).with("Sara", 0).roll();
        alone.resign("Sara");
        alone.assertEnded(EndReason.RESIGNATION);
    }

    @Test
    void whoHasResignedNeitherMovesNorResignsAgain() {
        var free = on(BASIC).with("Sara", 0).with("Juan", 0).with("Ana", 0).roll();
        free.resign("Sara");
        assertRefused(ErrorCode.NOT_YOUR_TURN, () -> free.move("Sara"));
        assertRefused(ErrorCode.UNKNOWN_PLAYER, () -> free.resign("Sara"));
    }

    @Test
    void onlyAFinishedGameHasARematch() {
        var alone = on(BASIC).with("Sara", 61);
        assertRefused(ErrorCode.GAME_NOT_FINISHED, () -> alone.ask(new Command.Rematch("next", false)));
        alone.roll(1, 1).ask(new Command.Rematch("next", false));
        assertThat(alone.table().rematchId()).isEqualTo("next");
    }
}
