package cubilete.game.view;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a front end would otherwise have to work out for itself. */
@QuarkusTest
class FrontEndTest {

    @Test
    void theLastEventOfEachRequestTellsWhoIsNext() {
        var api = Api.local();
        var created = api.post("/oca", "{'players': ['Sara', 'Juan'], 'turnSeconds': 600}");
        var game = created.header("Location");
        assertThat(created.at("/events/3/next")).isEqualTo(created.at("/turn")).contains("Sara", "deadline");
        api.post(game + "/move", "{'dice': [1, 2]}");
        api.post(game + "/undo");
        assertThat(api.post(game + "/resign").at("/events/0/reason")).isEqualTo("player");
        assertThat(api.events(game).stream()
                        .map(event -> event.at("/next/player").asText()))
                .containsExactly("", "", "", "Sara", "", "Juan", "Sara", "", "");
    }

    @Test
    void placesGoByWinThenSquareThenTheLatestResignation() {
        var api = Api.local();
        var game = api.create(
                "oca", "{'players': ['A', 'B', 'C', 'D', 'E', 'F'], 'rules': {'preset': 'basic', 'lastSquare': 20}}");
        assertThat(api.post(game + "/resign", "{'player': 'B'}").each("/players", "place"))
                .containsOnly("");
        api.post(game + "/resign", "{'player': 'A'}");
        api.commands(game, "move C 2, 2\nmove D 2, 2\nmove E 1, 1\nmove F 10, 10");
        assertThat(api.get(game).each("/players", "place")).containsExactly("5", "6", "2", "2", "4", "1");
    }

    @Test
    void aTokenTellsWhoItIsUntilItsSeatIsGone() {
        var api = Api.local();
        var created = api.post("/oca", "{'players': ['Sara', 'Juan', 'Ana'], 'access': 'seats', 'lobby': true}");
        var game = created.header("Location");
        var sara = api.as(created.at("/tokens/Sara"));
        var ana = api.as(created.at("/tokens/Ana"));
        assertThat(ana.get(game + "/me").at("")).isEqualTo("{'name':'Ana','host':false,'toPlay':false}");
        sara.post(game + "/resign", "{'player': 'Ana'}").expect(200);
        sara.post(game + "/start").expect(200);
        assertThat(sara.get(game + "/me").at("")).isEqualTo("{'name':'Sara','host':true,'toPlay':true}");
        assertThat(sara.inText().get(game + "/me").text()).isEqualTo("You are Sara, the host. It is your turn\n");
        ana.get(game + "/me").refused(401, "token-required");
        api.get(game + "/me").refused(401, "token-required");
        sara.get(api.create("oca", "{}") + "/me").refused(401, "token-required", "open");
    }

    @Test
    void aTokenKnowsItsNameWithoutTheAccent() {
        var created = Api.local().post("/oca", "{'players': ['José', 'Ana'], 'access': 'seats'}");
        var move = created.header("Location") + "/move";
        Api.local()
                .as(created.at("/tokens/Ana"))
                .post(move, "{'player': 'Jose'}")
                .refused(403, "not-allowed");
        Api.local()
                .as(created.at("/tokens/José"))
                .post(move, "{'player': 'Jose'}")
                .expect(200);
    }

    @Test
    void botsTakeTheirNamesInOrder() {
        var created = Api.local()
                .post("/oca", "{'players': ['Sara'], 'bots': ['easy', 'medium'], 'botNames': ['Bot fácil']}");
        assertThat(created.each("/players", "name")).containsExactly("Sara", "Bot fácil", "Medium bot");
    }

    @Test
    void aGameStartsByItselfOnceItIsFull() {
        var api = Api.local();
        var setup = "{'players': [%s], 'autoStart': true, 'maxPlayers': 2}";
        var game = api.create("generala", setup.formatted("'Sara'"));
        assertThat(api.post(game + "/players", "{'name': 'Juan'}").each("/events", "type"))
                .containsExactly("joined", "started");
        assertThat(api.post("/generala", setup.formatted("'A', 'B'")).at("/status"))
                .isEqualTo("playing");
        api.post("/generala", setup.formatted("'A', 'B', 'C'")).refused(409, "game-full");
        assertThat(api.commands(api.create("oca", setup.formatted("'A'")), "add player B\nmove A 1, 2")
                        .text())
                .endsWith("from Start to 3\n");
    }

    @Test
    void aGameWithoutAdviceGivesNoneUntilItEndsAndNorDoesItsRematch() {
        var api = Api.local();
        var game = api.create("generala", "{'advice': false}");
        assertThat(api.inText().post(game + "/roll").text()).contains("Now").doesNotContain("Chance", "Hold", "%");
        List.of("/odds", "/advice", "/review")
                .forEach(route -> api.get(game + route).refused(403, "not-allowed", "without advice"));
        api.post(game + "/resign").expect(200);
        api.get(game + "/review").expect(200);
        api.get(api.post(game + "/rematch").header("Location") + "/odds").refused(403, "not-allowed");
    }

    @Test
    void aBarePositionHasTheOptionsOfAGamesTurn() {
        var api = Api.local();
        var rules = "'rules': {'preset': 'traditional', 'throws': 2}";
        var turn = api.post(api.create("generala", "{" + rules + "}") + "/roll", "{'dice': [3, 3, 3, 6, 6]}");
        assertThat(api.post("/generala/odds", "{'dice': [3, 3, 3, 6, 6], " + rules + "}")
                        .at("/options"))
                .isEqualTo(turn.at("/turn/options"))
                .contains("{'box':'full','points':35}");
        api.post("/generala/odds", "{'dice': [3, 3, 3, 6, 6], 'rollsLeft': 2, " + rules + "}")
                .refused(400, "invalid-request", "rollsLeft", "at most 1");
    }
}
