package cubilete.oca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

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

    @Test
    void fromASquareOnAPieceThrowsOneDie() {
        var api = Api.local();
        var game = api.create(
                "oca", "{'players': ['Sara'], 'rules': {'preset': 'basic', 'lastSquare': 20, 'oneDieFrom': 10}}");
        api.post(game + "/move", "{'dice': [4]}").refused(400, "invalid-request", "dice");

        var played = api.with("Accept", "application/json")
                .commands(game, "move Sara 6, 4\nmove Sara 1, 1\nmove Sara 3\nmove Nobody 3")
                .expect(200);

        assertThat(played.each("/replies", "code")).containsExactly("", "invalid-request", "", "unknown-player");
        assertThat(played.at("/players/0/position")).isEqualTo("13");
        assertThat(api.post(game + "/move").json().at("/events/0/thrown")).hasSize(1);
        assertThat(api.inText().get(game).text()).contains("One die from square 10 on");
        api.post("/oca", "{'rules': {'oneDieFrom': 63}}").refused(400, "invalid-request", "oneDieFrom");
    }

    /** Two dice never give the 1 that wins from the last square but one, and one die of two faces gives it every other time. */
    @Test
    void theOddsFollowThatDie() {
        var api = Api.local();
        var game = api.create("oca", "{'rules': {'preset': 'basic', 'dieFaces': 2, 'oneDieFrom': 60}}");
        api.post(game + "/players", "{'name': 'Sara', 'position': 62}").expect(200);
        api.post(game + "/players", "{'name': 'Juan', 'position': 62}").expect(200);

        assertThat(api.get(game + "/odds").json().at("/players/0/probability").asDouble())
                .isCloseTo(2.0 / 3, within(1e-9));
    }
}
