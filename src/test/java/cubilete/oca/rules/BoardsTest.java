package cubilete.oca.rules;

import static cubilete.oca.rules.Board.Occupied.SHARE;
import static cubilete.oca.rules.OcaPreset.CLASSIC;
import static cubilete.oca.rules.OcaPreset.KATA;
import static cubilete.oca.rules.OcaPreset.SPANISH;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.engine.Cases;
import cubilete.oca.rules.Board.Occupied;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BoardsTest {

    private static final List<Integer> GEESE = List.of(5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59);

    static JsonNode cases() throws IOException {
        return Cases.of("oca", "classic");
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aClassicMoveEndsWhereTheCasesSay(JsonNode example) {
        var game = on(CLASSIC).with("Sara", example.get("from").asInt());
        for (int square : Cases.numbers(example.get("others"))) {
            game.with("On " + square, square);
        }
        game.roll(Cases.numbers(example.get("dice")));
        assertThat(game.game().piece("Sara"))
                .isEqualTo(new Piece(
                        example.get("to").asInt(), example.get("rests").asBoolean() ? 1 : 0));
    }

    @ParameterizedTest
    @CsvSource({
        "BASIC, 2, 12, FREE, SHARE, 0",
        "BRIDGE, 2, 12, FREE, SHARE, 1",
        "KATA, 2, 6, FREE, SHARE, 7",
        "SPANISH, 1, 6, STRICT, SHARE, 22",
        "CLASSIC, 2, 6, STRICT, BLOCKED, 19"
    })
    void eachPresetHasItsDiceAndOrder(
            OcaPreset preset, int dice, int supplied, Board.TurnOrder order, Occupied occupied, int squares) {
        var board = preset.board();
        assertThat(board)
                .extracting(Board::diceCount, Board::dieFaces, Board::maxSuppliedDie, Board::turnOrder, Board::occupied)
                .containsExactly(dice, 6, supplied, order, occupied);
        assertThat(board.squares()).hasSize(squares);
        assertThat(board.canBeWon()).isTrue();
    }

    @Test
    void theKataHasSixGeeseAndTheBridge() {
        assertThat(KATA.board().squares())
                .containsAll(repeating(GEESE.subList(0, 6)))
                .contains(Square.jump(6, "The Bridge", 12, false));
    }

    @Test
    void spanishGeeseJumpToTheNextAndRollAgain() {
        for (int goose : GEESE) {
            int next = GEESE.stream().filter(other -> other > goose).findFirst().orElse(63);
            assertThat(SPANISH.board().square(goose)).contains(Square.jump(goose, "The Goose", next, true));
        }
    }

    @Test
    void theOtherSpanishSquares() {
        assertThat(SPANISH.board().squares())
                .contains(
                        Square.jump(6, "The Bridge", 12, true),
                        Square.jump(12, "The Bridge", 6, true),
                        Square.jump(26, "The Dice", 53, true),
                        Square.jump(53, "The Dice", 26, true),
                        Square.rest(19, "The Inn", 1),
                        Square.trap(31, "The Well"),
                        Square.jump(42, "The Maze", 30, false),
                        Square.rest(56, "The Prison", 2),
                        Square.jump(58, "Death", 1, false));
    }

    @Test
    void theClassicSquares() {
        assertThat(CLASSIC.board().squares())
                .containsAll(repeating(GEESE))
                .contains(
                        Square.jump(6, "The Bridge", 12, false),
                        Square.jump(42, "The Maze", 30, false),
                        Square.jump(58, "Death", 0, false),
                        Square.rest(19, "The Inn", 1),
                        Square.trap(31, "The Well"),
                        Square.trap(52, "The Prison"));
    }

    @Test
    void aWallThatNoThrowClearsLeavesNoWayTo63() {
        var wall = Boards.every(1, 20, 25, number -> Square.jump(number, "", 0, false));
        assertThat(Boards.of(1, 6, SHARE, wall).canBeWon()).isFalse();
        assertThat(Boards.of(1, 7, SHARE, wall).canBeWon()).isTrue();
    }

    @Test
    void restsTrapsAndExtraThrowsNeedStrictOrder() {
        assertThat(KATA.board().squares()).noneMatch(Square::needsStrictOrder);
        assertThat(List.of(Square.rest(1, "", 1), Square.trap(1, ""), Square.jump(1, "", 2, true)))
                .allMatch(Square::needsStrictOrder);
    }

    private static List<Square> repeating(List<Integer> geese) {
        return geese.stream().map(number -> Square.repeat(number, "The Goose")).toList();
    }
}
