package cubilete.oca;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Commands as people really type and send them. */
@QuarkusTest
class TypedCommandsTest {

    private static String table(String players) {
        return Api.local().create("oca", "{'players': [" + players + "], 'rules': {'preset': 'basic'}}");
    }

    private static String say(String game, String script) {
        return Api.local().commands(game, script).expect(200).text();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "add player Ana\\nadd player Luz",
                "add player Ana;move Ana",
                "add player Ana; move Sara 1, 2",
                "move Sara 1, 2\\r\\nmove Sara",
                "move Sara; help",
                "move Luz;mover Sara",
                "agregar jugador Ana`nmover Ana",
                "add player Ana && move Sara"
            })
    void aTypedLineBreakIsRefused(String line) {
        var game = table("'Sara'");
        Api.local().commands(game, line).refused(400, "invalid-request", "line 1", "a line of its own");
        assertThat(Api.local().get(game).at("/version")).isEqualTo("3");
    }

    @Test
    void aSemicolonOrBackslashAloneIsPartOfAName() {
        assertThat(say(table(""), "add player Ana ;)\nadd player A\\nne")).endsWith("players: Ana ;), A\\nne\n");
        assertThat(say(table("'a; move b'"), "move a; move b 1, 2")).endsWith("from Start to 3\n");
    }

    @Test
    void aScriptMayComeAsOneJsonString() {
        assertThat(say(table(""), "\"add player Jos\\u00e9\\nadd player Juan\\r\\nmove Juan 1, 2\"\n"))
                .isEqualTo("players: José\nplayers: José, Juan\nJuan rolls 1, 2. Juan moves from Start to 3\n");
    }

    @Test
    void aNameWithACommaIsOnePlayerAndTheReplySaysSo() {
        assertThat(say(table(""), "add player Sara, Juan").lines())
                .containsExactly(
                        "players: Sara, Juan",
                        "\"Sara, Juan\" is one player. To add several, write add player once for each");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "move José, 4, 2",
                "move José,4,2",
                "move José: 4 2",
                "move \"José\" 4, 2",
                "move “jose”, 4, 2",
                "move Jose 4, 2",
                "MOVER 'José' 4 2",
                "mover a Jose 4, 2"
            })
    void aMoveFindsItsPlayer(String line) {
        assertThat(say(table("'José', 'José Luis'"), line)).isEqualTo("José rolls 4, 2. José moves from Start to 6\n");
    }

    @Test
    void aNameThatFitsTwoIsUnknown() {
        assertThat(say(table("'René', 'Renè'"), "move Rene")).isEqualTo("Rene: unknown player\n");
    }

    @Test
    void aDrawAndAWinByResignationAreTold() {
        var api = Api.local();
        var trap = api.create("oca", "{'players': ['Sara'], 'rules': {'squares': [{'square': 2, 'effect': 'trap'}]}}");
        assertThat(say(trap, "move Sara 1, 1"))
                .endsWith("Sara is trapped\nEvery player is trapped. The game is a draw\n");
        assertThat(api.post(table("'Sara', 'Juan'") + "/resign").at("/message"))
                .isEqualTo("Sara resigns\nJuan wins by resignation");
    }

    @Test
    void helpChangesNothingAndItsExamplesRunInEitherLanguage() {
        for (var lang : List.of("en", "es")) {
            var game = table("");
            var route = game + "/commands?lang=" + lang;
            var help = Api.local()
                    .send("POST", route, "text/plain", "ayuda".getBytes(UTF_8))
                    .expect(200);
            assertThat(help.header("ETag")).isEqualTo("\"1\"");
            assertThat(say(game, help.text().replaceAll("(?m):.*", "")))
                    .contains("players: Sara", "Sara rolls 4, 2", "help: ");
        }
    }
}
