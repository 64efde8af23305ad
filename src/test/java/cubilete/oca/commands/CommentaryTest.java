package cubilete.oca.commands;

import static cubilete.text.Language.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Play;
import cubilete.engine.Settings;
import cubilete.engine.ThrowInput;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.oca.rules.OcaPreset;
import cubilete.platform.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommentaryTest {

    /** Sara moves first, from {@code from}; Juan stands on {@code other}. */
    private static String reply(Board board, int from, int other, List<Integer> dice) {
        var play = new Play<>(Oca.of(Settings.CASUAL, board), 0, Seed.of("unused"), (game, level) -> OcaMove.PLAIN);
        play.apply(new Command.Join("Sara", null, from));
        play.apply(new Command.Join("Juan", null, other));
        return ENGLISH.say(Commentary.reply(play.apply(new OcaMove("Sara", ThrowInput.of(dice)))));
    }

    @TestFactory
    Stream<DynamicTest> repliesOfASeparateImplementation() throws IOException {
        var cases = Json.parse(Files.readString(Path.of("src/test/resources/cases/oca.json")))
                .get("replies");
        return Json.toList(
                cases,
                each -> DynamicTest.dynamicTest(each.get("reply").asText(), () -> {
                    var board = Json.toWord(each.get("preset"), OcaPreset.class).board();
                    assertThat(reply(board, each.get("from").asInt(), 0, Json.toNumbers(each.get("dice"))))
                            .isEqualTo(each.get("reply").asText());
                }))
                .stream();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BASIC   | 60 | 0  | 1, 2 | from 60 to 63. Sara Wins!!
            BASIC   | 60 | 0  | 3, 2 | from 60 to 63. Sara bounces! Sara returns to 61
            BRIDGE  | 4  | 0  | 1, 1 | from 4 to The Bridge. Sara jumps to 12
            KATA    | 3  | 0  | 1, 1 | from 3 to 5, The Goose. Sara moves again and goes to 7
            KATA    | 10 | 0  | 2, 2 | from 10 to 14, The Goose. Sara moves again and goes to 18, The Goose. Sara moves again and goes to 22
            SPANISH | 2  | 0  | 3    | from 2 to The Goose. Sara jumps to 9. Sara rolls again
            SPANISH | 55 | 0  | 4    | from 55 to The Goose. Sara jumps to 63. Sara Wins!!
            SPANISH | 55 | 0  | 1    | from 55 to 56, The Prison. Sara rests for 2 turns
            CLASSIC | 60 | 1  | 4, 4 | from 60 to 63. Sara bounces! Sara returns to Death. Sara jumps to Start
            CLASSIC | 28 | 0  | 1, 2 | from 28 to 31, The Well. Sara is trapped
            CLASSIC | 28 | 31 | 1, 2 | from 28 to 31, The Well. Juan is released
            CLASSIC | 0  | 3  | 1, 2 | from Start to 3. 3 is taken, so Sara returns to Start
            """)
    void aMoveIsToldLegByLeg(OcaPreset preset, int from, int other, String dice, String told) {
        var thrown = Stream.of(dice.split(", ")).map(Integer::valueOf).toList();
        assertThat(reply(preset.board(), from, other, thrown)).isEqualTo("Sara rolls " + dice + ". Sara moves " + told);
    }

    @Test
    void aPrankNamesWhoGoesBack() {
        var board = new Board(2, 6, 6, Board.TurnOrder.FREE, Board.Occupied.PRANK, List.of(), List.of());
        assertThat(reply(board, 15, 17, List.of(1, 1)))
                .isEqualTo("Sara rolls 1, 1. Sara moves from 15 to 17. On 17 there is Juan, who returns to 15");
        assertThat(reply(board, 0, 2, List.of(1, 1))).endsWith("On 2 there is Juan, who returns to Start");
    }

    @Test
    void aSkipTakesALineOfItsOwn() {
        assertThat(reply(OcaPreset.CLASSIC.board(), 0, 52, List.of(6, 3)))
                .isEqualTo(
                        "Sara rolls 6, 3. Sara goes straight from Start to 26\nJuan is trapped on 52, The Prison, and misses a turn");
    }
}
