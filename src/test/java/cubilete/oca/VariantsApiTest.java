package cubilete.oca;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class VariantsApiTest {

    @Test
    void aPresetLosesWhatLiesOrLeadsBeyondTheLastSquare() {
        var api = Api.local();
        var spanish = api.post("/oca", "{'rules': {'preset': 'spanish', 'lastSquare': 27}}")
                .expect(201);
        assertThat(spanish.each("/rules/squares", "square"))
                .containsExactly("5", "6", "9", "12", "14", "18", "19", "23");
        var classic = api.post("/oca", "{'rules': {'preset': 'classic', 'lastSquare': 30}}")
                .expect(201);
        assertThat(classic.each("/rules/openings", "to")).containsExactly("26");
        assertThat(api.post("/oca", "{'rules': " + classic.at("/rules") + "}").at("/rules"))
                .isEqualTo(classic.at("/rules"));
    }

    @Test
    void everyBoundFollowsTheBoard() {
        var api = Api.local();
        var game = api.create(
                "oca",
                "{'rules': {'lastSquare': 100, 'squares': [{'square': 99, 'effect': 'jump', 'to': 80, 'turns': 2}]}}");
        api.post(game + "/players", "{'name': 'Sara', 'position': 100}")
                .refused(400, "invalid-request", "from 0 to 99");
        api.post(game + "/players", "{'name': 'Sara', 'position': 97}").expect(200);
        assertThat(api.inText().get(game).text()).contains("100 end", "99>80 z2", "zn miss n turns");
        assertThat(api.get(game + "/odds").at("/method")).isEqualTo("exact");
        assertThat(api.post("/oca/simulations", "{'rules': {'lastSquare': 20}, 'games': 10}")
                        .json()
                        .get("landings"))
                .hasSize(21);
        api.post("/oca", "{'rules': {'lastSquare': 30, 'squares': [{'square': 30, 'effect': 'trap'}]}}")
                .refused(400, "invalid-request", "from 1 to 29");
        api.post(
                        "/oca",
                        "{'rules': {'squares': [{'square': 3, 'effect': 'jump', 'to': 9, 'turns': 1, 'rollAgain': true}]}}")
                .refused(400, "invalid-request", "turns", "rollAgain");
        var open = api.post("/oca", "{'players': ['Sara'], 'public': true, 'rules': {'lastSquare': 120}}")
                .expect(201);
        assertThat(open.at("/rules/lastSquare")).isEqualTo("120");
    }

    @Test
    void aBoardWithTooManyStatesIsSimulated() {
        var rules =
                "{'lastSquare': 120, 'occupied': 'prank', 'squares': [{'square': 3, 'effect': 'rest', 'turns': 99}]}";
        var game = Api.local().create("oca", "{'players': ['Sara', 'Juan'], 'rules': " + rules + "}");
        assertThat(Api.local().get(game + "/odds").at("/method")).isEqualTo("simulated");
    }
}
