package cubilete.trial;

import static cubilete.trial.Program.HASTY;
import static cubilete.trial.Program.SIXES;
import static cubilete.trial.Program.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.club.Family;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class TrialsTest {
    private static final String TRIALS = "/generala/trials";
    private static final String TWO = "{'games': 2, 'seed': 'demo', 'rules': {'boxes': ['sixes', 'full']}}";

    private Api api;

    @BeforeEach
    void connect() {
        api = Api.local();
    }

    private Exchange begin(String setup) {
        return api.post(TRIALS, setup).expect(201);
    }

    private Exchange step(Exchange trial, int step, String moves) {
        return api.post(pathOf(trial) + "/moves", "{'step': %d, 'moves': [%s]}".formatted(step, moves));
    }

    @Test
    void byDefaultItHasAHundredGamesWithTheirFirstThrowMade() {
        var trial = api.post(TRIALS).expect(201);

        assertThat(trial.header("Location")).isEqualTo(pathOf(trial));
        assertThat(trial.each("/positions", "game"))
                .hasSize(100)
                .startsWith("0", "1")
                .endsWith("99");
        assertThat(trial.each("/positions", "rollsLeft")).containsOnly("2");
        assertThat(trial.json().at("/positions/0/options")).hasSize(12);
        assertThat(trial.json().fieldNames())
                .toIterable()
                .containsExactly("id", "status", "games", "rules", "step", "positions");
        assertThat(api.get(pathOf(trial)).text()).isEqualTo(trial.text());
    }

    @Test
    void aThrowTakesTheFirstOfItsFiveDiceWhateverIsHeld() {
        var all = step(begin(TWO), 0, "{}, {}").expect(200);
        var some = step(begin(TWO), 0, "{'holdFaces': [6, 3]}, {'box': 'full'}").expect(200);

        assertThat(all.at("/positions/0/dice")).isEqualTo("[6,5,5,4,2]");
        assertThat(some.at("/positions/0/dice")).isEqualTo("[6,3,6,5,5]");
        assertThat(some.at("/positions/1/scores")).isEqualTo("{'full':0}");
        assertThat(some.at("/positions/1/dice"))
                .isEqualTo(step(all, 1, "{}, {'box': 'sixes'}").at("/positions/1/dice"));
    }

    @Test
    void aSeedThatWasNotGivenComesAtTheEndAndGivesTheSameTrialAgain() {
        var setup = "{'games': 5, 'rules': {'rounds': 2}";
        var midway = SIXES.playStep(api, begin(setup + "}"));
        var finished = SIXES.finish(api, midway);

        assertThat(midway.json().has("seed")).isFalse();
        assertThat(SIXES.play(api, setup + ", 'seed': '" + finished.at("/seed") + "'}")
                        .at("/report"))
                .isEqualTo(finished.at("/report"));
        assertThat(api.get(pathOf(finished)).text()).isEqualTo(finished.text());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'preset': 'traditional', 'throws': 2}",
                "{'rounds': 4, 'escaleras': 'wildAce', 'points': {'full': 90}}"
            })
    void aProgramThatFollowsTheAdviceHasASkillOfZero(String rules) {
        Program advised = position -> {
            var asked = position.<ObjectNode>deepCopy()
                    .retain("scores", "dice", "rollsLeft")
                    .set("rules", Json.parse(rules.replace('\'', '"')));
            return ((ObjectNode) api.post("/generala/advice", asked.toString())
                            .expect(200)
                            .json()
                            .at("/moves/0"))
                    .retain("box", "holdFaces");
        };

        var trial = advised.play(api, "{'games': 2, 'seed': 'advised', 'rules': " + rules + "}");

        assertThat(trial.at("/report/skill")).isEqualTo("0.0");
        assertThat(trial.at("/report/mistakes")).isEqualTo("[]");
        assertThat(trial.at("/report/rivals/2"))
                .isEqualTo("{'bot':'optimal','mean':" + trial.at("/report/mean") + ",'skill':0.0}");
        assertThat(api.inText().get(pathOf(trial)).text()).endsWith("Every move was the best.\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'box': 'ones'}                     | This card has no ones
            {'box': 'full'}                     | The box full is closed
            {'holdFaces': [1, 1, 1, 1]}         | You cannot hold
            {'holdFaces': [1, 2, 3, 4, 5]}      | must leave a die to throw
            """)
    void anIllegalMoveIsNamedWithItsPositionAndItsCauseAndNothingIsPlayed(String move, String cause) {
        var trial = begin(TWO.replace("2", "3"));
        step(trial, 0, "{'box': 'full'}, {}, {}").expect(200);
        var before = step(trial, 1, "{'box': 'sixes'}, {}, {'box': 'full'}").expect(200);
        var dice = before.at("/positions/1/dice").replaceAll("[\\[\\]]", "").replace(",", ", ");

        var refusal = step(trial, 2, "{'box': 'full'}, " + move)
                .refused(
                        400,
                        "invalid-request",
                        "moves[1] is illegal",
                        cause,
                        "game 2, with dice " + dice,
                        "open: sixes.");

        assertThat(refusal.at("/errors/0/field")).isEqualTo("moves[1]");
        assertThat(refusal.at("/errors/0/params")).contains("'game':2").doesNotContain("generala.");
        assertThat(api.get(pathOf(trial)).text()).isEqualTo(before.text());
    }

    @Test
    void aFourthThrowAWrongCountAndWhatIsNoMoveAreRefused() {
        var trial = begin(TWO);
        step(trial, 0, "{}, {}").expect(200);
        step(trial, 1, "{}, {}").expect(200);

        step(trial, 2, "{}, {}").refused(400, "invalid-request", "moves[0]", "You have thrown 3 times");
        step(trial, 2, "{'box': 'full'}")
                .refused(400, "invalid-request", "one move for each position, in order: 2, not 1");
        step(trial, 2, "").refused(400, "invalid-request", "2, not 0");
        step(trial, 2, "{'box': 'full'}, null").refused(400, "invalid-request", "moves[1] must be a JSON object");
        step(trial, 2, "{'box': 'full'}, {'box': 'full', 'holdFaces': [1]}")
                .refused(400, "invalid-request", "moves[1].holdFaces and box");
        api.post(pathOf(trial) + "/moves", "{'moves': [{}, {}]}").refused(400, "invalid-request", "step is missing");
    }

    @Test
    void theLastStepMayBeRepeatedAndNoOther() {
        var trial = begin(TWO);
        var first = step(trial, 0, "{'holdFaces': [6, 3]}, {'box': 'full'}").expect(200);

        assertThat(step(trial, 0, "{'holdFaces': [3, 6]}, {'box': 'full'}")
                        .expect(200)
                        .text())
                .isEqualTo(first.text());
        for (var others : List.of("{}, {'box': 'full'}", "{'box': 'ones'}, {}", "{}")) {
            step(trial, 0, others).refused(412, "version-mismatch", "at step 1");
        }
        step(trial, 2, "{}, {}").refused(412, "version-mismatch");

        step(trial, 1, "{'box': 'full'}, {'box': 'sixes'}").expect(200);
        step(trial, 0, "{'holdFaces': [6, 3]}, {'box': 'full'}").refused(412, "version-mismatch", "at step 2");
        var last = step(trial, 2, "{'box': 'sixes'}").expect(200);
        assertThat(step(trial, 2, "{'box': 'sixes'}").expect(200).text())
                .isEqualTo(last.text())
                .contains("report");
        step(trial, 3, "").refused(412, "version-mismatch", "finished");
    }

    @Test
    void aRepeatedBeginningGetsItsFirstAnswerAndKeepsLittle() {
        var keyed = api.with("Idempotency-Key", UUID.randomUUID().toString());
        var setup = "{'games': 200, 'rules': {'rounds': 1}}";
        var first = keyed.post(TRIALS, setup).expect(201);
        var kept = Family.query("select length(answer) from replies order by created_at desc limit 1");
        HASTY.finish(api, first);

        assertThat(keyed.post(TRIALS, setup).expect(201).text()).isEqualTo(first.text());
        assertThat(Integer.parseInt(kept.get(0))).isLessThan(200);
        keyed.post(TRIALS, "{}").refused(422, "idempotency-key-reused");
    }

    @Test
    void aServedGeneralaEndsNoGame() {
        var trial = begin("{'games': 1000, 'seed': 'b', 'rules': {'preset': 'traditional', 'rounds': 2}}");

        assertThat(trial.json().findValues("dice"))
                .anyMatch(dice -> Set.copyOf(Json.toNumbers(dice)).size() == 1);
        assertThat(HASTY.playStep(api, trial).json().get("positions")).hasSize(1_000);
    }

    @Test
    void oneGameHasNoMargins() {
        var trial = HASTY.play(api, "{'games': 1}");

        assertThat(trial.json().get("report").fieldNames())
                .toIterable()
                .contains("skill", "mean")
                .doesNotContain("skillMargin", "meanMargin");
        assertThat(api.inText().get(pathOf(trial)).text())
                .startsWith("A trial of 1 game")
                .doesNotContain("±");
    }

    @Test
    void positionsAndTheReportAreTextInBothLanguages() {
        var trial = begin(TWO.replace("'games'", "'name': '{step}', 'games'"));

        assertThat(api.inText().get(pathOf(trial)).text())
                .startsWith("A trial of 2 games · {step} · step 0 · seed demo\n")
                .contains("│ 0    │ 6 3 3 3 1 │ 2 ");
        HASTY.finish(api, trial);
        assertThat(api.inText().get(pathOf(trial)).text())
                .contains("this program", "Its costliest mistakes:", "points: score sixes with");
        assertThat(api.inText().get(pathOf(trial) + "?lang=es").text())
                .contains("este programa", "puntos: anotar seises con");
    }

    @Test
    void whatIsNoTrialIsToldSo() {
        var trial = pathOf(begin(TWO));
        api.with("If-Match", "\"1\"").delete(trial).refused(412, "version-mismatch", "no ETag");
        api.delete(trial).expect(204);

        api.get(trial).refused(404, "trial-not-found");
        api.delete(trial).refused(404, "trial-not-found");
        api.post(trial + "/moves", "{'step': 0, 'moves': [{}, {}]}").refused(404, "trial-not-found");
        api.get(TRIALS + "/nothing").refused(404, "trial-not-found");
        assertThat(RestAssured.post(api.url() + TRIALS + "/roll").statusCode()).isEqualTo(405);
        api.post(TRIALS, "{'games': 1001}").refused(400, "invalid-request", "from 1 to 1,000");
        api.post(TRIALS, "{'seed': 'a\\u0000'}")
                .refused(400, "invalid-request", "seed must have no control characters");
        api.post(TRIALS, "{'seed': '" + "x".repeat(201) + "'}").refused(400, "invalid-request", "at most 200");
        api.post(TRIALS, "{'player': 'Ana'}").refused(400, "invalid-request", "player is only for a trial in a club");
    }
}
