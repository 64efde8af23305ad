package cubilete.engine;

import static cubilete.generala.rules.Box.FULL;
import static cubilete.generala.rules.Box.ONES;
import static cubilete.generala.rules.Box.POKER;
import static cubilete.generala.rules.GeneralaSitting.playing;
import static cubilete.generala.rules.GeneralaSitting.solitaire;
import static cubilete.oca.rules.Board.Occupied.SHARE;
import static cubilete.oca.rules.OcaPreset.BASIC;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.dice.Seed;
import cubilete.generala.rules.GeneralaSitting;
import cubilete.generala.rules.House;
import cubilete.oca.rules.Boards;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.oca.rules.OcaSitting;
import cubilete.oca.rules.Square;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimeOutTest {

    private final GeneralaSitting game = playing(new House(), "Sara", "Juan");

    @Test
    void theServiceFinishesTheTurnFromWhereItStands() {
        game.roll(1, 1, 2, 3, 4).timeOut();
        assertThat(game.events()).startsWith(new Event.TimedOut("Sara"));
        assertThat(game.card().pointsIn(ONES)).isEqualTo(2);
        assertThat(game.inTurn()).isEqualTo("Juan");
    }

    @Test
    void itPlaysAsEasyWould() {
        var levels = new ArrayList<BotLevel>();
        var oca = new Sitting<>(Oca.of(Settings.CASUAL, BASIC.board()), Seed.of("clock"), (position, level) -> {
            levels.add(level);
            return OcaMove.PLAIN;
        });
        oca.seat("Sara");
        oca.start();
        oca.timeOut();
        assertThat(levels).containsExactly(BotLevel.EASY);
    }

    @Test
    void aThirdInARowResignsThePlayer() {
        for (var box : List.of(FULL, POKER)) {
            game.timeOut();
            game.write(box, 0);
        }
        game.timeOut();
        assertThat(game.events())
                .containsExactly(
                        new Event.TimedOut("Sara"),
                        new Event.Resigned("Sara", Event.Resigned.Cause.TIMEOUT),
                        new Event.Finished(EndReason.RESIGNATION, List.of("Juan")));
    }

    @Test
    void aTurnPlayedInTimeBreaksTheRun() {
        var alone = solitaire();
        alone.timeOut();
        alone.timeOut();
        alone.write(FULL, 0).timeOut();
        alone.timeOut();
        assertThat(alone.table().isPlaying()).isTrue();
    }

    @Test
    void theServiceTakesALatePlayersExtraThrowsButNotTheirNextTurn() {
        var board =
                Boards.with(SHARE, Square.jump(2, "", 10, true), Square.jump(12, "", 31, true), Square.trap(31, ""));
        var oca = new OcaSitting(Settings.CASUAL, board, occasion -> faces -> 1)
                .with("Sara", 0)
                .with("Juan", 28);
        oca.start();
        oca.timeOut();
        assertThat(oca.squareOf("Sara")).isEqualTo(31);
        assertThat(oca.roll(1, 2).inTurn()).isEqualTo("Sara");
        assertThat(oca.squareOf("Sara")).isEqualTo(31);
    }
}
