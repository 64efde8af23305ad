package cubilete.oca;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class OcaApiTest {

    private Api api;

    @BeforeEach
    void connect() {
        api = Api.local();
    }

    @Test
    void aGameWaitsForItsFirstMoveAndPeopleJoinAtAnyTime() {
        var game = api.create("oca", "{}");
        assertThat(api.get(game).at("/actions")).isEqualTo("['players','commands']");
        api.post(game + "/move").refused(409, "not-enough-players");
        var joined = api.post(game + "/players", "{'name': 'Sara'}");
        assertThat(joined.at("/status")).isEqualTo("waiting");
        assertThat(joined.at("/message")).isEqualTo("players: Sara");
        var moved = api.post(game + "/move", "{'dice': [4, 2]}");
        assertThat(moved.at("/message"))
                .isEqualTo("Sara rolls 4, 2. Sara moves from Start to The Bridge. Sara jumps to 12");
        assertThat(moved.each("/events", "type")).containsExactly("started", "rolled", "moved", "moved");
        assertThat(moved.each("/events", "cause")).endsWith("advance", "jump");
        assertThat(api.post(game + "/players", "{'name': 'Juan'}").at("/turn/player"))
                .isEqualTo("Juan");
        assertThat(api.post(game + "/undo").each("/players", "position")).containsExactly("0", "0");
    }

    @Test
    void theComputerPlaysOnWhileThePersonRests() {
        var game = api.create(
                "oca",
                "{'players': ['Sara'], 'bots': ['easy'], 'rules': {'squares': [{'square': 2, 'effect': 'rest', 'turns': 2}]}, 'seed': 'siesta'}");
        var moved = api.post(game + "/move", "{'dice': [1, 1]}");
        assertThat(moved.at("/message").lines().map(line -> line.replaceAll(" rolls .*", "")))
                .containsExactly(
                        "Sara",
                        "Easy bot",
                        "Sara rests on 2 and misses a turn",
                        "Easy bot",
                        "Sara rests on 2 and misses a turn",
                        "Easy bot");
        assertThat(moved.at("/turn/player")).isEqualTo("Sara");
    }

    @Test
    void aWaitingPlayerSaysWhy() {
        var game = api.create(
                "oca",
                "{'players': ['Sara', 'Juan'], 'rules': {'squares': [{'square': 2, 'effect': 'rest', 'turns': 3}, {'square': 3, 'effect': 'trap'}]}}");
        assertThat(api.post(game + "/move", "{'dice': [1, 1]}").at("/players/0/waiting"))
                .isEqualTo("{'reason':'rest','turnsLeft':3}");
        assertThat(api.post(game + "/move", "{'dice': [1, 2]}").at("/players/1/waiting"))
                .isEqualTo("{'reason':'trap'}");
    }

    @Test
    void aComputerPlayerMakesTheOrderStrict() {
        var waiting = api.create("oca", "{}");
        assertThat(api.post(waiting + "/players", "{'bot': 'easy'}").at("/rules/turnOrder"))
                .isEqualTo("strict");
        var begun = api.create("oca", "{'players': ['Sara']}");
        api.post(begun + "/players", "{'bot': 'easy'}").refused(409, "game-started");
        api.post("/oca", "{'bots': ['easy'], 'rules': {'turnOrder': 'free'}}")
                .refused(400, "invalid-request", "turnOrder");
    }

    @Test
    void everyPresetIsValidInput() {
        var presets = api.get("/oca/presets");
        assertThat(presets.each("/presets", "preset")).containsExactly("basic", "bridge", "kata", "spanish", "classic");
        for (var preset : presets.json().get("presets")) {
            assertThat(api.post("/oca", "{'rules': " + preset + "}").json().get("rules"))
                    .isEqualTo(preset);
        }
    }

    @Test
    void suppliedDiceFollowTheBoardsOwn() {
        var game = api.create(
                "oca", "{'players': ['Sara'], 'rules': {'preset': 'classic', 'diceCount': 1, 'dieFaces': 8}}");
        assertThat(api.get(game).at("/rules/openings")).isEqualTo("[]");
        api.post(game + "/move", "{'dice': [9]}").refused(400, "invalid-request", "1 to 8");
        api.post(game + "/move", "{'dice': [1, 1]}").refused(400, "invalid-request", "dice");
        assertThat(api.post(game + "/move", "{'dice': [8]}").at("/players/0/position"))
                .isEqualTo("8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'square': 64, 'effect': 'trap'}                                   | (square 64)
            {'square': 0, 'effect': 'trap'}                                    | (square 0)
            {'square': 63, 'effect': 'repeat'}                                 | (square 63)
            {'square': 7, 'effect': 'jump'}                                    | to (square 7) is missing
            {'square': 7, 'effect': 'jump', 'to': 64}                          | to (square 7) must be
            {'square': 7, 'effect': 'trap', 'to': 3}                           | (square 7) goes only with a jump
            {'square': 7, 'effect': 'trap'}, {'square': 7, 'effect': 'repeat'} | square 7 twice
            {'square': 8, 'effect': 'jump', 'to': 1}, {'square': 9, 'effect': 'jump', 'to': 1} | no way to square 63
            """)
    void aBadBoardIsRefusedBySquare(String squares, String words) {
        api.post("/oca", "{'rules': {'diceCount': 1, 'dieFaces': 2, 'squares': [" + squares + "]}}")
                .refused(400, "invalid-request", words);
    }

    @Test
    void oddsAreExactForTwoAndSayWhenTheyAreSimulated() {
        var two = api.get(api.create("oca", "{'players': ['A', 'B'], 'rules': {'preset': 'classic'}}") + "/odds")
                .expect(200)
                .json();
        assertThat(two.get("method").asText()).isEqualTo("exact");
        var trial = api.post("/oca/simulations", "{'rules': {'preset': 'classic'}, 'games': 50000, 'seed': 'a'}")
                .json();
        assertThat(Math.abs(trial.at("/winShares/0").asDouble()
                        - two.at("/players/0/probability").asDouble()))
                .isLessThan(2 * trial.get("margin").asDouble());
        assertThat(trial.get("landings")).hasSize(64);
        var three = api.get(api.create("oca", "{'players': ['A', 'B', 'C'], 'rules': {'preset': 'classic'}}") + "/odds")
                .json();
        assertThat(three.get("method").asText()).isEqualTo("simulated");
        assertThat(three.get("margin").asDouble()).isPositive();
    }

    @Test
    void theTerminalViewPutsEachPieceOnItsSquare() {
        var game = api.create("oca", "{'players': ['Sara', 'Juan']}");
        assertThat(api.inText().post(game + "/move", "{'dice': [1, 1]}").text())
                .contains("""
                │ Start  │ 1      │ 2      │ 3      │ 4      │ 5      │ 6>12   │ 7      │
                │ (B)    │        │ (A)    │        │        │        │        │        │
                """, "A  Sara: 2\nB  Juan: Start\n");
    }
}
