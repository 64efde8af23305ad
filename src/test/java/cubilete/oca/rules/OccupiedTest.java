package cubilete.oca.rules;

import static cubilete.oca.rules.Leg.Cause.ADVANCE;
import static cubilete.oca.rules.OcaPreset.BASIC;
import static cubilete.oca.rules.OcaPreset.CLASSIC;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.oca.rules.Board.Occupied;
import org.junit.jupiter.api.Test;

class OccupiedTest {

    @Test
    void piecesMayShareASquare() {
        assertThat(on(BASIC).with("Sara", 15).with("Juan", 17).roll(1, 1).legs())
                .containsExactly(new Leg(15, 17, ADVANCE));
    }

    @Test
    void aPrankSendsEveryoneThereToWhereTheMoverBegan() {
        var game = on(Boards.with(Occupied.PRANK))
                .with("Sara", 15)
                .with("Juan", 17)
                .with("Ana", 17)
                .roll(1, 1);
        var back = new Leg(17, 15, Leg.Cause.PRANK);
        assertThat(game.events()).endsWith(new OcaEvent.Moved("Juan", back), new OcaEvent.Moved("Ana", back));
    }

    @Test
    void theSquareThatAPrankSendsToDoesNotApply() {
        var board = Boards.with(Occupied.PRANK, Square.jump(15, "", 40, false));
        assertThat(on(board).with("Sara", 15).with("Juan", 17).roll(1, 1).squareOf("Juan"))
                .isEqualTo(15);
    }

    @Test
    void aPrankCountsOnlyWhereTheMoveEnds() {
        var game = on(Boards.with(Occupied.PRANK, Square.jump(60, "", 20, false)))
                .with("Sara", 62)
                .with("Juan", 60)
                .with("Ana", 20)
                .roll(2, 2);
        assertThat(game.squareOf("Juan")).isEqualTo(60);
        assertThat(game.squareOf("Ana")).isEqualTo(62);
    }

    @Test
    void aPrankedPlayerStillOwesTheirRest() {
        var game = on(Boards.with(Occupied.PRANK, Square.rest(17, "", 3)))
                .with("Sara", 15)
                .with("Juan", 10)
                .with("Ana", 0);
        assertThat(game.roll(1, 1).roll(3, 4).game().piece("Sara")).isEqualTo(new Piece(10, 3));
    }

    @Test
    void withPranksStartHoldsAnyNumber() {
        var board = Boards.with(Occupied.PRANK, Square.jump(58, "", 0, false));
        assertThat(on(board).with("Sara", 55).with("Juan", 0).roll(1, 2).squareOf("Juan"))
                .isZero();
    }

    @Test
    void aPrankTakesAnothersPlaceInATrap() {
        var game = on(Boards.with(Occupied.PRANK, Square.trap(31, "")))
                .with("Sara", 28)
                .with("Juan", 31)
                .roll(1, 2);
        assertThat(game.events()).endsWith(new OcaEvent.Trapped("Sara", 31), new OcaEvent.Released("Juan", 31));
    }

    @Test
    void aBlockedMoverGoesBackAndNeitherSquareApplies() {
        var board = Boards.with(Occupied.BLOCKED, Square.jump(15, "", 40, false), Square.rest(17, "", 1));
        var game = on(board).with("Sara", 15).with("Juan", 17).roll(1, 1);
        assertThat(game.legs()).containsExactly(new Leg(15, 17, ADVANCE), new Leg(17, 15, Leg.Cause.BLOCKED));
        assertThat(game.game().piece("Sara")).isEqualTo(new Piece(15, 0));
    }

    @Test
    void aBlockedJumpEarnsNoOtherThrow() {
        var board = Boards.with(Occupied.BLOCKED, Square.jump(6, "", 12, true));
        assertThat(on(board).with("Sara", 0).with("Juan", 12).roll(3, 3).inTurn())
                .isEqualTo("Juan");
    }

    @Test
    void aMoveIsBlockedAfterABounce() {
        assertThat(on(CLASSIC).with("Sara", 60).with("Juan", 61).roll(3, 2).squareOf("Sara"))
                .isEqualTo(60);
    }
}
