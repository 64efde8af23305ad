package cubilete.generala;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class GeneralaApiTest {

    private static final String TWO = "{'players': ['Sara', 'Juan'], 'order': 'asListed'}";

    private Api api;

    @BeforeEach
    void connect() {
        api = Api.local();
    }

    @Test
    void noBodyMakesASolitaire() {
        var game = api.post("/generala").expect(201);
        assertThat(game.each("/players", "name")).containsExactly("Player 1");
        assertThat(game.each("/events", "type")).containsExactly("created", "joined", "started");
        assertThat(game.at("/turn/rollsLeft")).isEqualTo("3");
        assertThat(game.header("Location")).isEqualTo("/generala/" + game.at("/id"));
        assertThat(game.header("ETag")).isEqualTo("\"3\"");
    }

    @Test
    void aTurnShowsItsDiceAndWhatEachBoxWouldGive() {
        var game = api.create("generala", TWO);
        var first = api.post(game + "/roll", "{'dice': [3, 6, 3, 3, 6]}").expect(200);
        assertThat(first.at("/turn/options/8")).isEqualTo("{'box':'full','points':35}");
        var second = api.post(game + "/roll", "{'holdFaces': [3, 3, 3], 'dice': [3, 1]}");
        assertThat(second.at("/turn/dice")).isEqualTo("[3,3,3,3,1]");
        assertThat(second.at("/turn/heldPositions")).isEqualTo("[0,2,3]");
        assertThat(second.at("/message")).isEqualTo("Sara holds 3, 3, 3 and rolls 3, 1");
        var scored = api.post(game + "/score", "{'box': 'poker'}");
        assertThat(scored.at("/players/0/scores")).isEqualTo("{'poker':40}");
        assertThat(scored.at("/players/0/open")).doesNotContain("poker");
        assertThat(scored.at("/turn/player")).isEqualTo("Juan");
    }

    @Test
    void twoPlayersPlayToASharedWin() {
        var game = api.create("generala", TWO);
        var state = api.get(game);
        while (state.at("/status").equals("playing")) {
            var box = api.post(game + "/roll", "{'dice': [1, 2, 3, 4, 5]}").at("/turn/options/0/box");
            state = api.post(game + "/score", "{'box': '" + box + "'}").expect(200);
        }
        assertThat(state.each("/players", "total")).containsExactly("40", "40");
        assertThat(state.at("/winners")).isEqualTo("['Sara','Juan']");
        assertThat(state.at("/endReason")).isEqualTo("completed");
        api.post(game + "/roll").refused(409, "game-finished");
    }

    @Test
    void playersJoinALobbyOneByOne() {
        var game = api.create("generala", "{'lobby': true, 'maxPlayers': 2}");
        api.post(game + "/start").refused(409, "not-enough-players");
        api.post(game + "/players", "{'name': ' María '}").expect(200);
        api.post(game + "/players", "{'name': 'MARI\u0301A'}").refused(409, "player-exists");
        api.post(game + "/roll").refused(409, "game-not-started");
        api.post(game + "/players", "{'name': 'Juan'}").expect(200);
        api.post(game + "/players", "{'bot': 'easy'}").refused(409, "game-full", "2 players");
        assertThat(api.post(game + "/start").each("/players", "name")).containsExactlyInAnyOrder("María", "Juan");
        api.post(game + "/players", "{'name': 'Ana'}").refused(409, "game-started");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            score | {}                                       | 400 | invalid-request   | box is missing
            score | {'box': ''}                              | 400 | invalid-request   | box must be one of
            score | {'box': 'yahtzee'}                       | 400 | invalid-request   | generalaDoble
            score | {'box': -4}                              | 400 | invalid-request   | box must be one of
            score | {'box': 'ones'}                          | 409 | box-closed        | twos
            score | {'box': 'twos', 'points': 4}             | 400 | invalid-request   | has begun
            score | {'box': 'twos', 'served': true}          | 400 | invalid-request   | served
            roll  | {'holdFaces': [6, 6, 6]}                 | 409 | dice-not-on-table | 3, 6, 3, 3, 6
            roll  | {'holdFaces': [3], 'holdPositions': [1]} | 400 | invalid-request   | both
            roll  | {'holdPositions': [1, 1]}                | 400 | invalid-request   | once
            roll  | {'holdPositions': [0, 1, 2, 3, 4]}       | 400 | invalid-request   | leave a die
            roll  | {'holdPositions': [5]}                   | 400 | invalid-request   | holdPositions[0]
            roll  | {'dice': [1, 2, 3, 4, 2.5]}              | 400 | invalid-request   | dice[4]
            roll  | {'dice': [1, null, 3, 4, 5]}             | 400 | invalid-request   | dice[1]
            roll  | {'dice': [1, 2]}                         | 400 | invalid-request   | 5 dice
            roll  | {'player': 'Ana'}                        | 409 | unknown-player    | Player 1
            """)
    void aRefusalSaysWhyAndChangesNothing(String route, String body, int status, String code, String words) {
        var game = api.create("generala", "{}");
        api.post(game + "/score", "{'box': 'ones', 'points': 3}").expect(200);
        api.post(game + "/roll", "{'dice': [3, 6, 3, 3, 6]}").expect(200);
        var before = api.get(game).text();
        api.post(game + "/" + route, body).refused(status, code, words);
        assertThat(api.get(game).text()).isEqualTo(before);
    }

    @Test
    void aTurnHasThreeThrowsAndNeedsOne() {
        var game = api.create("generala", TWO);
        api.post(game + "/score", "{'box': 'ones'}").refused(409, "roll-first");
        api.post(game + "/roll", "{'player': 'juan'}").refused(409, "not-your-turn", "Sara");
        IntStream.range(0, 3).forEach(each -> api.post(game + "/roll").expect(200));
        api.post(game + "/roll").refused(409, "no-rolls-left");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"'PÓKER'|poker", "'generala doble'|generalaDoble", "4|fours", "'4'|fours", "' Seises '|sixes"})
    void aBoxIsKnownByItsOtherNames(String typed, String box) {
        var game = api.create("generala", "{}");
        var scored = api.loosely()
                .post(game + "/score", "{'box': " + typed + ", 'points': 0.0, 'dice': [], 'player': null}");
        assertThat(scored.at("/events/0/box")).isEqualTo(box);
    }

    @Test
    void undoTakesBackAMoveWithTheComputersReplyAndNeverReusesAThrow() {
        var game = api.create(
                "generala", "{'players': ['Sara'], 'bots': ['medium'], 'order': 'asListed', 'rules': {'rounds': 1}}");
        api.post(game + "/undo").refused(409, "nothing-to-undo");
        var rolled = api.post(game + "/roll");
        var finished = api.post(game + "/score", "{'box': 'ones'}");
        assertThat(finished.at("/status")).isEqualTo("finished");
        var undone = api.post(game + "/undo").expect(200);
        assertThat(undone.at("/turn")).isEqualTo(rolled.at("/turn"));
        assertThat(undone.at("/players")).isEqualTo(rolled.at("/players"));
        assertThat(undone.at("/fairness/seed")).isEmpty();
        api.post(game + "/roll").expect(200);
        assertThat(api.events(game).stream()
                        .filter(event -> event.has("throwNumber"))
                        .map(event -> event.get("throwNumber")))
                .hasSizeGreaterThan(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void theSameSeedGivesTheSameGame() {
        var setup = "{'bots': ['easy', 'medium', 'optimal', 'champion'], 'seed': 'tarde'}";
        var first = api.post("/generala", setup).expect(201);
        assertThat(first.at("/status")).isEqualTo("finished");
        assertThat(api.post("/generala", setup).at("/message")).isEqualTo(first.at("/message"));
        assertThat(api.post("/generala", setup.replace("tarde", "noche")).at("/message"))
                .isNotEqualTo(first.at("/message"));
    }

    @Test
    void rulesComeBackInFullAndAsValidInput() {
        var rules = api.post(
                "/generala", "{'rules': {'preset': 'traditional', 'boxes': ['full', 'ones'], 'points': {'full': 33}}}");
        assertThat(rules.at("/rules/rounds")).isEqualTo("2");
        assertThat(rules.at("/rules/points")).contains("'full':33", "'poker':40");
        assertThat(rules.at("/rules/servedGeneralaWins")).isEqualTo("true");
        assertThat(api.post("/generala", "{'rules': " + rules.at("/rules") + "}")
                        .at("/rules"))
                .isEqualTo(rules.at("/rules"));
        assertThat(api.get("/generala/presets").each("/presets", "preset")).containsExactly("standard", "traditional");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'boxes': ['generalaDoble']}          | rules.boxes
            {'boxes': ['ones'], 'rounds': 2}      | rules.rounds
            {'points': {'ones': 5}}               | rules.points.ones
            {'points': {'full': 1001}}            | rules.points.full
            {'points': {'full': 1, 'FULL': 2}}    | rules.points.FULL
            {'wild': true}                        | rules.wild
            """)
    void contradictoryRulesAreRefusedByField(String rules, String field) {
        var refusal = api.post("/generala", "{'rules': " + rules + "}").refused(400, "invalid-request");
        assertThat(refusal.each("/errors", "field")).containsExactly(field);
    }

    @Test
    void theTerminalViewDrawsDiceAndLinesUpNamesInAnyScript() {
        var game = api.create(
                "generala",
                "{'players': ['Sara', '花子'], 'order': 'asListed', 'rules': {'boxes': ['threes', 'full', 'poker']}}");
        api.post(game + "/score", "{'box': 'threes', 'points': 9}");
        api.post(game + "/score", "{'box': 'poker', 'points': 0}");
        api.post(game + "/roll", "{'dice': [3, 6, 3, 3, 1]}");
        assertThat(api.inText()
                        .post(game + "/roll", "{'holdFaces': [3, 3, 3], 'dice': [6, 6]}")
                        .text())
                .isEqualTo("""
                Sara holds 3, 3, 3 and rolls 6, 6

                Generala · round 2 of 3 · Sara to play · 1 throw left

                ╭───────╮ ╭───────╮ ╭───────╮ ╭───────╮ ╭───────╮
                │     ● │ │ ●   ● │ │     ● │ │     ● │ │ ●   ● │
                │   ●   │ │ ●   ● │ │   ●   │ │   ●   │ │ ●   ● │
                │ ●     │ │ ●   ● │ │ ●     │ │ ●     │ │ ●   ● │
                ╰───────╯ ╰───────╯ ╰───────╯ ╰───────╯ ╰───────╯
                 [0] held    [1]     [2] held  [3] held    [4]

                ┌────────┬────────┬──────┬─────┬────────┬───────┐
                │ Box    │ > Sara │ 花子 │ Now │ Chance │  Hold │
                ├────────┼────────┼──────┼─────┼────────┼───────┤
                │ threes │      9 │    · │     │        │       │
                │ full   │      · │    · │  30 │ 100.0% │       │
                │ poker  │      · │    x │   0 │  30.6% │ 3 3 3 │
                ├────────┼────────┼──────┼─────┼────────┼───────┤
                │ Total  │      9 │    0 │     │        │       │
                └────────┴────────┴──────┴─────┴────────┴───────┘
                · open   x crossed out

                Next: POST GAME/{roll|score|resign|undo}
                """.replace("GAME", game));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void eachFaceIsAnImageWithThatManyPips(int face) {
        assertThat(api.get("/dice/" + face + ".svg").expect(200).text().split("<circle", -1))
                .hasSize(face + 1);
    }

    @Test
    void aScoreThatHasMovedIsInTheLogAndTheReview() {
        var game = api.create("generala", "{'rules': {'rounds': 2}}");
        api.post(game + "/roll", "{'dice': [4, 4, 4, 4, 1]}").expect(200);
        api.post(game + "/score", "{'box': 'fours'}").expect(200);

        var moved = api.post(game + "/correct", "{'from': 'fours', 'box': 'poker', 'points': 45}")
                .expect(200);

        assertThat(List.of(
                        moved.at("/players/0/scores"),
                        moved.at("/events/0/from"),
                        moved.at("/events/0/previousPoints")))
                .containsExactly("{'poker':45}", "fours", "16");
        assertThat(moved.at("/message")).endsWith("16 in fours becomes 45 in poker");
        api.post(game + "/score", "{'box': 'fours', 'points': 8}").expect(200);
        assertThat(api.get(game + "/review").expect(200).at("/players/0/total")).isEqualTo("53");
        assertThat(api.post(game + "/undo").at("/players/0/scores")).isEqualTo("{'poker':45}");
    }
}
