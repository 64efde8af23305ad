package cubilete.game.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import java.util.Random;

/** Does anything that an open game allows, short of a rematch: mostly moves, but also undos and corrections. */
record RandomPlayer(Api api, String game, Random random) {

    void act(JsonNode state) {
        var actions = Json.toTexts(state.get("actions"));
        var player = pick(state.get("players"));
        boolean over = state.get("status").asText().equals("finished");
        if (!player.path("scores").isEmpty() && random.nextInt(over ? 2 : 6) == 0) {
            correct(player);
        } else if (actions.contains("undo") && (over || random.nextInt(6) == 0)) {
            api.post(game + "/undo").expect(200);
        } else if (state.get("players").size() < 3 && actions.contains("players")) {
            api.post(game + "/players", "{'name': 'P" + state.get("version") + "'}")
                    .expect(200);
        } else if (actions.contains("start")) {
            api.post(game + "/start").expect(200);
        } else if (random.nextInt(20) == 0) {
            api.post(game + "/resign").expect(200);
        } else if (actions.contains("move")) {
            api.post(game + "/move").expect(200);
        } else if (state.at("/turn/options").isEmpty() || (actions.contains("roll") && random.nextInt(3) == 0)) {
            api.post(game + "/roll").expect(200);
        } else {
            api.post(
                            game + "/score",
                            "{'box': " + pick(state.at("/turn/options")).get("box") + "}")
                    .expect(200);
        }
    }

    /** Any box may hold 0, and a refusal of other points lists those that it may. */
    private void correct(JsonNode player) {
        var body = "{'player': " + player.get("name") + ", 'box': '"
                + player.get("scores").fieldNames().next() + "', 'points': %s}";
        var choices = api.post(game + "/correct", body.formatted(1999))
                .expect(400)
                .json()
                .at("/errors/0/params/choices");
        assertThat(api.post(game + "/correct", body.formatted(pick(choices))).status())
                .isIn(200, 400);
    }

    private JsonNode pick(JsonNode list) {
        return list.path(random.nextInt(Math.max(1, list.size())));
    }
}
