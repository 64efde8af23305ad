package cubilete.oca.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.engine.EndReason;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VariantsTest {

    private static final Board BASIC = OcaPreset.BASIC.board();

    @Test
    void aPieceBouncesOffTheLastSquareAndWinsOnIt() {
        var game =
                OcaSitting.on(Boards.ending(BASIC, 100, true)).with("Sara", 61).with("Juan", 97);
        assertThat(game.move("Sara", 1, 1).table().isPlaying()).isTrue();
        assertThat(game.move("Juan", 2, 3).legs())
                .containsExactly(new Leg(97, 100, Leg.Cause.ADVANCE), new Leg(100, 98, Leg.Cause.BOUNCE));
        game.move("Juan", 1, 1).assertEnded(EndReason.COMPLETED, "Juan");
    }

    @Test
    void onAShortBoardABounceStopsAtStart() {
        var game = OcaSitting.on(Boards.ending(BASIC, 20, true)).with("Sara", 19);
        assertThat(game.roll(12, 12).squareOf("Sara")).isZero();
    }

    @Test
    void withNoExactFinishALongThrowWinsAndSoDoesAGoose() {
        var board = Boards.ending(Boards.with(Board.Occupied.SHARE, Square.repeat(59, "")), 63, false);
        var game = OcaSitting.on(board).with("Sara", 60).roll(6, 6);
        assertThat(game.legs()).containsExactly(new Leg(60, 63, Leg.Cause.ADVANCE));
        game.assertEnded(EndReason.COMPLETED, "Sara");
        OcaSitting.on(board).with("Sara", 50).roll(4, 5).assertEnded(EndReason.COMPLETED, "Sara");
    }

    @Test
    void aJumpMayCostTurnsWhereItLands() {
        var board = Boards.with(Board.Occupied.SHARE, Square.jumpAndRest(6, "", 12, 2), Square.rest(12, "", 9));
        var game = OcaSitting.on(board).with("Sara", 0).with("Juan", 20).roll(4, 2);
        assertThat(game.events(OcaEvent.Rested.class)).containsExactly(new OcaEvent.Rested("Sara", 12, 2));
        assertThat(Stream.generate(() -> game.roll(1, 1).inTurn()).limit(3).toList())
                .containsExactly("Juan", "Juan", "Sara");
    }

    @Test
    void aJumpThatWinsCostsNone() {
        var game = OcaSitting.on(Boards.with(Board.Occupied.SHARE, Square.jumpAndRest(6, "", 63, 2)))
                .with("Sara", 0)
                .roll(4, 2);
        assertThat(game.events(OcaEvent.Rested.class)).isEmpty();
        game.assertEnded(EndReason.COMPLETED, "Sara");
    }
}
