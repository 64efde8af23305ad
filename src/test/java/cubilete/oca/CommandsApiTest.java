package cubilete.oca;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.platform.json.Json;
import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class CommandsApiTest {

    private static final String SCRIPT =
            "add player María José\nadd player Player 1\nmove María José 4, 2\nmove Player 1 2, 2\n";
    private static final String REPLIES = """
            players: María José
            players: María José, Player 1
            María José rolls 4, 2. María José moves from Start to 6
            Player 1 rolls 2, 2. Player 1 moves from Start to 4
            """;

    private Api api;
    private String game;

    @BeforeEach
    void createBasicBoard() {
        api = Api.local();
        game = api.create("oca", "{'rules': {'preset': 'basic'}}");
    }

    @Test
    void theTranscriptMatchesToTheLetter() {
        var script =
                "add player Sara\nadd player Juan\nadd player Juan\nmove Sara 4, 2\nmove Juan 2, 2\nmove Sara 2, 3\nmove Ana 1, 1";
        assertThat(api.commands(game, script).expect(200).text()).isEqualTo("""
                players: Sara
                players: Sara, Juan
                Juan: already existing player
                Sara rolls 4, 2. Sara moves from Start to 6
                Juan rolls 2, 2. Juan moves from Start to 4
                Sara rolls 2, 3. Sara moves from 6 to 11
                Ana: unknown player
                """);
    }

    static Stream<byte[]> savedOtherWays() {
        return Stream.of(
                SCRIPT.getBytes(UTF_8),
                ("\uFEFF" + SCRIPT.replace("\n", "\r\n")).getBytes(UTF_8),
                SCRIPT.replace("\n", "\r").getBytes(UTF_8),
                ("\uFEFF" + SCRIPT).getBytes(Charset.forName("UTF-16LE")),
                SCRIPT.getBytes(Charset.forName("UTF-16")),
                Normalizer.normalize(SCRIPT, Normalizer.Form.NFD).getBytes(UTF_8),
                SCRIPT.replace(" ", " \t\u00A0").getBytes(UTF_8),
                SCRIPT.replace("4, 2", "4,2")
                        .replace("2, 2", "2 2")
                        .replace("move María José", "MOVE MARÍA josé")
                        .getBytes(UTF_8),
                SCRIPT.replaceAll("(.+)", "\n# a comment\n “$1” ").getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource("savedOtherWays")
    void aScriptReadsTheSameHoweverItWasSaved(byte[] script) {
        assertThat(api.send("POST", game + "/commands", "text/plain; charset=utf-8", script)
                        .text())
                .isEqualTo(REPLIES);
    }

    @Test
    void theLongestSeatedNameWins() {
        var replies = api.commands(
                        game, "add player Ana\nadd player Ana 1\nmove Ana 1 2 3\nmove Ana 2 3\nmove Anabel 1 1")
                .text();
        assertThat(replies).contains("Ana 1 rolls 2, 3.", "\nAna rolls 2, 3.", "Anabel: unknown player");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jump Sara",
                "move",
                "add player",
                "move Sara 4",
                "move Sara 0, 1",
                "move Sara 13, 1",
                "move Sara 1, 2, 3",
                "move Sara 1.5, 2",
                "move Sara -1, 2",
                "move Sara 99999999999, 1",
                "move Nobody 0, 0",
                "add player A\u001B[2J",
                "add player Anaadd player Luis"
            })
    void aBadLineFailsTheWholeScriptByNumber(String line) {
        api.commands(game, "add player Sara\n\n" + line).refused(400, "invalid-request", "line 3");
        assertThat(api.get(game).at("/players")).isEqualTo("[]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"add player Saramove Sara 4, 2", "# a gameadd player Sara"})
    void aScriptThatLostItsLineBreaksIsNotMisread(String script) {
        api.commands(game, script).refused(400, "invalid-request", "--data-binary");
    }

    @Test
    void aScriptHasAtMostTwoThousandCommands() {
        assertThat(api.commands(game, "move Ana\n".repeat(2_000))
                        .expect(200)
                        .text()
                        .lines())
                .hasSize(2_000);
        api.commands(game, "move Ana\n".repeat(2_001)).refused(413, "too-large", "2,000");
    }

    @Test
    void textThatCannotBeDecodedIsNotGuessedAt() {
        var unmarked = SCRIPT.getBytes(Charset.forName("UTF-16LE"));
        api.send("POST", game + "/commands", "text/plain; charset=utf-8", unmarked)
                .refused(400, "invalid-request", "UTF-8");
        var mixed = SCRIPT.getBytes(UTF_8);
        mixed[mixed.length - 1] = (byte) 0xE9;
        api.send("POST", game + "/commands", "text/plain; charset=utf-8", mixed)
                .refused(400, "invalid-request", "UTF-8");
    }

    @Test
    void jsonGivesTheGameAndACodeForEachRefusal() {
        api.post(game + "/players", "{'name': 'Juan', 'position': 60}");
        var answer = api.with("Accept", "application/json").commands(game, "# go\nmove Juan 1, 2\nmove Juan");
        assertThat(answer.at("/replies"))
                .isEqualTo("[{'line':2,'text':'Juan rolls 1, 2. Juan moves from 60 to 63. Juan Wins!!'},"
                        + "{'line':3,'text':'The game is over','code':'game-finished'}]");
        assertThat(answer.at("/winners")).isEqualTo("['Juan']");
    }

    @Test
    void theServiceThrowsWhenNoDiceAreGiven() {
        var reply = api.commands(game, "add player Juan\nmove Juan")
                .text()
                .lines()
                .toList()
                .get(1);
        var thrown = Json.toNumbers(api.events(game).get(3).get("thrown"));
        assertThat(reply)
                .isEqualTo("Juan rolls %d, %d. Juan moves from Start to %d"
                        .formatted(thrown.get(0), thrown.get(1), thrown.get(0) + thrown.get(1)));
    }

    @Test
    void aStrictGameRefusesAMoveOutOfTurnAndGoesOn() {
        var strict = api.create("oca", "{'players': ['Sara', 'Ana'], 'rules': {'turnOrder': 'strict'}}");
        assertThat(api.commands(strict, "move Ana 1, 1\nadd player Luis\nmove Sara 1, 1")
                        .text()
                        .lines())
                .containsExactly(
                        "Ana: not your turn",
                        "The game has already started",
                        "Sara rolls 1, 1. Sara moves from Start to 2");
    }
}
