package cubilete.generala;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class StrategyApiTest {

    private Api api;

    @BeforeEach
    void connect() {
        api = Api.local();
    }

    @Test
    void theStartOfAStandardGameIsWorthItsExactValue() {
        assertThat(api.post("/generala/advice", "{}")
                        .json()
                        .get("expectedTotal")
                        .asDouble())
                .isCloseTo(173.873498, within(1e-6));
    }

    @Test
    void aGameAndItsBarePositionGetTheSameAnswers() {
        var game = api.create("generala", "{}");
        api.post(game + "/score", "{'box': 'ones', 'points': 2}");
        api.post(game + "/roll", "{'dice': [3, 3, 3, 6, 6]}");
        var position = "{'scores': {'ones': 2}, 'dice': [3, 3, 3, 6, 6], 'rollsLeft': 2}";
        assertThat(api.get(game + "/odds").expect(200).text())
                .isEqualTo(api.post("/generala/odds", position).text());
        assertThat(api.get(game + "/advice").expect(200).text())
                .isEqualTo(api.post("/generala/advice", position).text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'scores': {'fours': 13}}                                         | scores.fours
            {'scores': {'generalaDoble': 100}}                                | scores.generalaDoble
            {'scores': {'doble': 10}, 'rules': {'preset': 'traditional'}}     | scores.doble
            {'scores': {'generala': 0}, 'rules': {'preset': 'traditional'}}   | scores.generala
            {'scores': {'ones': 1}, 'rules': {'rounds': 1}}                   | scores
            {'dice': [1, 2, 3]}                                               | dice
            {'rollsLeft': 1}                                                  | dice
            {'dice': [1, 2, 3, 4, 5], 'rollsLeft': 3}                         | rollsLeft
            """)
    void anImpossiblePositionIsRefusedWithTheReason(String position, String field) {
        for (var route : List.of("/generala/odds", "/generala/advice")) {
            assertThat(api.post(route, position).refused(400, "invalid-request").each("/errors", "field"))
                    .containsExactly(field);
        }
    }

    @Test
    void followingTheAdviceCostsNothingAndTheReviewAddsUp() {
        var game = api.create(
                "generala",
                "{'players': ['Sara'], 'bots': ['easy'], 'order': 'asListed', 'seed': 'review', 'rules': {'rounds': 4}}");
        while (api.get(game).at("/status").equals("playing")) {
            var best = (ObjectNode) api.get(game + "/advice").json().at("/moves/0");
            var action = best.get("action").asText();
            api.post(game + "/" + action, best.retain("box", "holdFaces").toString())
                    .expect(200);
        }
        var players = api.get(game + "/review").json().get("players");
        assertThat(players.at("/0/skill").asDouble()).isZero();
        assertThat(players.at("/1/skill").asDouble()).isNegative();
        for (var player : players) {
            double parts = Stream.of("par", "luck", "skill")
                    .mapToDouble(part -> player.get(part).asDouble())
                    .sum();
            assertThat(parts).isCloseTo(player.get("total").asDouble(), within(1e-6));
        }
        api.get(game + "/advice").refused(409, "game-finished");
    }

    @Test
    void aSimulationIsReproducibleAndBounded() {
        var request = "{'bots': ['easy', 'optimal'], 'games': 500, 'seed': 'duel'}";
        var results = api.post("/generala/simulations", request).expect(200);
        assertThat(results.each("/results", "bot")).containsExactly("easy", "optimal");
        assertThat(results.json().at("/results/1/winShare").asDouble()).isGreaterThan(0.6);
        assertThat(api.post("/generala/simulations", request).text()).isEqualTo(results.text());
        api.post("/generala/simulations", "{'bots': ['champion'], 'games': 40001}")
                .refused(400, "invalid-request", "40,000");
    }
}
