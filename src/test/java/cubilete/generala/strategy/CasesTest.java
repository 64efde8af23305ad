package cubilete.generala.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.Escaleras;
import cubilete.generala.rules.GeneralaPreset;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.rules.Position;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The values of a separate implementation. */
class CasesTest {

    private static final ObjectMapper JSON = new ObjectMapper();

    static Stream<JsonNode> odds() throws IOException {
        return cases("odds");
    }

    static Stream<JsonNode> expectedTotal() throws IOException {
        return cases("expectedTotal");
    }

    static Stream<JsonNode> advice() throws IOException {
        return cases("advice");
    }

    @ParameterizedTest
    @MethodSource
    void odds(JsonNode expected) {
        var chances = new HashMap<Box, Double>();
        Odds.of(position(expected)).forEach(odds -> chances.put(odds.box(), odds.probability()));
        for (var each : expected.get("probability").properties()) {
            assertThat(chances.get(box(each.getKey())))
                    .isCloseTo(each.getValue().asDouble(), within(1e-9));
        }
    }

    @ParameterizedTest
    @MethodSource
    void expectedTotal(JsonNode expected) {
        var given = expected.get("rules");
        var preset = (given.has("preset") ? GeneralaPreset.TRADITIONAL : GeneralaPreset.STANDARD).rules();
        var rules = new HouseRules(
                preset.boxes(),
                given.path("rounds").asInt(preset.rounds()),
                preset.points(),
                preset.servedBonus(),
                preset.servedPoints(),
                given.has("escaleras") ? Escaleras.WILD_ACE : preset.escaleras(),
                preset.strictPatterns(),
                given.path("servedOnAnyFullThrow").asBoolean(),
                preset.servedGeneralaWins(),
                preset.crossGeneralaDobleFirst(),
                preset.throwsPerTurn(),
                preset.fiveAlikeIsFull());
        assertThat(Solution.solve(rules).par()).isCloseTo(expected.get("value").asDouble(), within(1e-6));
    }

    @ParameterizedTest
    @MethodSource
    void advice(JsonNode expected) {
        var moves = Advice.of(Games.SOLVED, position(expected)).moves();
        assertThat(moves).hasSize(expected.get("moveCount").asInt());
        for (int rank = 0; rank < 3; rank++) {
            var move = expected.get("bestThree").get(rank);
            double total = move.get("expectedTotal").asDouble();
            assertThat(moves.get(rank).expectedTotal()).isCloseTo(total, within(1e-6));
            assertThat(moves).anySatisfy(choice -> {
                assertThat(choice.box())
                        .isEqualTo(move.has("box") ? box(move.get("box").asText()) : null);
                assertThat(choice.holdFaces()).isEqualTo(numbers(move.path("holdFaces")));
                assertThat(choice.expectedTotal()).isCloseTo(total, within(1e-6));
            });
        }
    }

    private static Stream<JsonNode> cases(String name) throws IOException {
        try (var file = CasesTest.class.getResourceAsStream("/cases/generala.json")) {
            return JSON.readTree(file).get(name).valueStream();
        }
    }

    private static Position position(JsonNode given) {
        var scores = new HashMap<Box, Integer>();
        given.path("scores")
                .properties()
                .forEach(each -> scores.put(box(each.getKey()), each.getValue().asInt()));
        var dice = numbers(given.get("dice")).toArray(Integer[]::new);
        return Games.position(Games.STANDARD, scores, given.get("rollsLeft").asInt(), dice);
    }

    private static List<Integer> numbers(JsonNode array) {
        return array.valueStream().map(JsonNode::asInt).toList();
    }

    private static Box box(String name) {
        return Box.valueOf(name.replace("Doble", "_doble").toUpperCase(Locale.ROOT));
    }
}
