package cubilete.oca.odds;

import static cubilete.engine.Sitting.assertRefused;
import static cubilete.oca.rules.Board.Occupied.SHARE;
import static cubilete.oca.rules.OcaPreset.BRIDGE;
import static cubilete.oca.rules.OcaPreset.CLASSIC;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import cubilete.error.ErrorCode;
import cubilete.oca.odds.Chances.Method;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Board.Occupied;
import cubilete.oca.rules.Boards;
import cubilete.oca.rules.OcaSitting;
import cubilete.oca.rules.Square;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RaceTest {

    /** One die of two faces: from 61 or 62 a throw wins half the time, and otherwise leaves the piece on 62. */
    private static final Board COIN = Boards.of(1, 2, SHARE, List.of());

    private static final List<Square> DEAD_END = Boards.every(1, 11, 12, number -> Square.jump(number, "", 10, false));

    @Test
    void eachHasHalfTheChanceOfTheOneBefore() {
        assertExact(on(COIN).with("Sara", 62).with("Juan", 62), 0, 2 / 3.0, 1 / 3.0);
        assertExact(on(COIN).with("Sara", 62).with("Juan", 62).with("Ana", 61), 0, 4 / 7.0, 2 / 7.0, 1 / 7.0);
    }

    @Test
    void playGoesRoundFromThePlayerInTurnAndLeavesOutTheResigned() {
        var game = on(COIN).with("Sara", 62).with("Juan", 62).with("Ana", 62).roll(2);
        game.resign("Juan");
        assertExact(game, 0, 1 / 3.0, 0, 2 / 3.0);
    }

    @Test
    void restsOwedCount() {
        var board = Boards.of(1, 2, SHARE, List.of(Square.rest(61, "", 2)));
        assertExact(on(board).with("Sara", 60).with("Juan", 62).roll(1), 0, 1 / 12.0, 11 / 12.0);
    }

    @Test
    void aLonePlayerWinsUnlessTrapped() {
        assertExact(on(Boards.of(1, 2, SHARE, List.of(Square.trap(61, "")))).with("Sara", 60), 0.5, 0.5);
    }

    @Test
    void piecesInDifferentTrapsHaveDrawn() {
        assertExact(on(CLASSIC).with("Sara", 31).with("Juan", 52), 1, 0, 0);
    }

    @Test
    void playThatNeverEndsIsADraw() {
        var squares = new ArrayList<>(DEAD_END);
        squares.add(Square.jump(9, "", 62, false));
        // Sara's first throw takes her either to 62 or into the dead end, which only a prank gets anyone out of.
        assertExact(on(Boards.of(1, 2, SHARE, squares)).with("Sara", 8).with("Juan", 10), 0.5, 0.5, 0);
        assertExact(on(Boards.of(1, 2, Occupied.PRANK, squares)).with("Sara", 8).with("Juan", 10), 0, 2 / 3.0, 1 / 3.0);
        assertExact(
                on(Boards.of(1, 2, Occupied.PRANK, squares)).with("Sara", 10).with("Juan", 10), 1, 0, 0);
    }

    @Test
    void aTurnThatNeverEndsIsADrawForEveryone() {
        var board = Boards.of(1, 2, SHARE, Boards.every(1, 11, 12, number -> Square.jump(number, "", 10, true)));
        assertExact(on(board).with("Sara", 62).with("Juan", 10).with("Ana", 62), 0.5, 0.5, 0, 0);
    }

    @ParameterizedTest
    @EnumSource(Occupied.class)
    void aBoardWhoseGamesLastBillionsOfThrowsIsStillSolved(Occupied occupied) {
        var board = Boards.of(1, 2, occupied, Boards.every(2, 2, 62, number -> Square.jump(number, "", 0, false)));
        // Sara wins with her first throw, or else has no lead worth counting.
        var chances = chances(on(board).with("Sara", 61).with("Juan", 1));
        assertThat(chances.method()).isEqualTo(Method.EXACT);
        assertThat(chances.players().get(0).probability()).isCloseTo(0.75, within(0.001));
        assertThat(chances.draw()).isZero();
    }

    @Test
    void aSlowPieceBeatsOneThatCannotArrive() {
        var squares = new ArrayList<>(Boards.every(2, 12, 62, number -> Square.jump(number, "", 11, false)));
        squares.addAll(
                List.of(Square.jump(1, "", 11, false), Square.jump(3, "", 2, false), Square.jump(4, "", 2, false)));
        var chances = chances(
                on(Boards.of(1, 2, Occupied.PRANK, squares)).with("Sara", 2).with("Juan", 11));
        assertThat(chances.method()).isEqualTo(Method.EXACT);
        assertThat(chances.players().get(1).probability()).isCloseTo(1, within(1e-6));
    }

    @Test
    void aBoardTooSlowForTheArithmeticIsSimulatedAndSaysSo() {
        // Only the highest throw gains ground, one square at a time.
        var squares = Boards.every(1, 1, 62, number -> Square.jump(number, "", Math.max(0, number - 23), false));
        var chances =
                chances(on(Boards.of(2, 12, SHARE, squares)).with("Sara", 0).with("Juan", 0));
        assertThat(chances.method()).isEqualTo(Method.SIMULATED);
        assertThat(chances.draw()).isEqualTo(1);
    }

    @Test
    void theLargestBoardIsSolvedInLittleMemory() {
        var board = Boards.of(
                2, 12, Occupied.PRANK, Boards.every(1, 1, 62, number -> Square.rest(number, "", 1 + number * 37 % 99)));
        var race = Race.solve(board, 2);
        assertThat(race.isExact()).isTrue();
        assertThat(race.bytes()).isBetween(6_000_000L, 8_000_000L);
    }

    @Test
    void threeWhoAffectEachOtherAreSimulatedAndGetTheSameAnswerEachTime() {
        var game = on(CLASSIC).with("Sara", 0).with("Juan", 20).with("Ana", 40);
        var chances = chances(game);
        assertThat(chances.method()).isEqualTo(Method.SIMULATED);
        assertThat(chances.margin()).isBetween(0.001, 0.005);
        assertThat(chances(game)).isEqualTo(chances);
    }

    @Test
    void aFinishedGameIsCertain() {
        assertExact(on(CLASSIC).with("Sara", 61).with("Juan", 0).with("Ana", 0).roll(1, 1), 0, 1, 0, 0);
        assertExact(on(CLASSIC).with("Sara", 28).roll(1, 2), 1, 0);
    }

    @Test
    void anEmptyTableHasNoOdds() {
        assertRefused(ErrorCode.NOT_ENOUGH_PLAYERS, () -> chances(on(CLASSIC)));
    }

    @Test
    void gamesThatDifferOnlyInNamesShareASolve() {
        var game =
                on(Boards.with(SHARE, Square.jump(6, "El Puente", 12, false))).with("Sara", 0);
        assertThat(Race.keyFor(game.game()))
                .isEqualTo(Race.keyFor(on(BRIDGE).with("Juan", 7).game()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Race.solve(BRIDGE.board(), 2).chances(game.game()));
    }

    private static Chances chances(OcaSitting game) {
        return Race.solve(Race.keyFor(game.game())).chances(game.game());
    }

    private static void assertExact(OcaSitting game, double draw, double... wins) {
        var chances = chances(game);
        assertThat(chances.method()).isEqualTo(Method.EXACT);
        assertThat(chances.margin()).isZero();
        assertThat(chances.players())
                .extracting(Chances.Chance::name)
                .isEqualTo(game.table().names());
        assertThat(chances.players().stream()
                        .mapToDouble(Chances.Chance::probability)
                        .toArray())
                .containsExactly(wins, within(1e-9));
        assertThat(chances.draw()).isCloseTo(draw, within(1e-9));
    }
}
