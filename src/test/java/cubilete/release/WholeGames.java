package cubilete.release;

import static cubilete.testing.RawRequest.get;
import static cubilete.testing.RawRequest.post;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import cubilete.testing.RawRequest;
import java.util.List;
import java.util.Random;

/** Plays every preset from its start to its rematch, and looks at the game in every way as it goes. */
final class WholeGames {

    private static final List<String> LINEUPS = List.of(
            "'players': ['Sara']",
            "'players': ['{0} $1', '{player} 🎲'], 'bots': ['easy', 'medium', 'optimal', 'champion']");

    private final Twins twins;
    private final Random random = new Random(1);

    WholeGames(Twins twins) {
        this.twins = twins;
    }

    void play(String kind) {
        for (var preset : twins.send(get("/" + kind + "/presets")).json().get("presets")) {
            for (var lineup : LINEUPS) {
                var setup = "{'seed': 'demo', 'rules': {'preset': " + preset.get("preset") + "}, " + lineup + "}";
                var game = twins.send(post("/" + kind, setup)).expect(201).header("Location");
                playOut(game);
                look(game);
                twins.sendUnseeded(post(game + "/rematch", "")).expect(201);
                List.of("", "/events?limit=1000", "/events?after=5&limit=7", "/stream")
                        .forEach(route -> twins.send(get(game + route)).expect(200));
            }
        }
    }

    private void playOut(String game) {
        var state = twins.send(get(game)).json();
        while (state.get("status").asText().equals("playing")) {
            var move = random.nextInt(25) == 0 ? post(game + "/undo", "") : move(game, state);
            twins.send(random.nextBoolean() ? move : move.inText());
            if (random.nextInt(15) == 0) {
                look(game);
            }
            state = twins.send(get(game)).json();
        }
    }

    private void look(String game) {
        twins.send(get(game).inText());
        List.of("/odds", "/advice", "/review").forEach(route -> twins.send(get(game + route)));
    }

    private RawRequest move(String game, JsonNode state) {
        var turn = state.get("turn");
        if (game.startsWith("/oca")) {
            return random.nextBoolean()
                    ? post(game + "/move", "{'entropy': '" + random.nextInt(9) + "'}")
                    : RawRequest.of(
                            "POST",
                            game + "/commands",
                            "move " + turn.get("player").asText());
        }
        int rollsLeft = turn.get("rollsLeft").asInt();
        if (rollsLeft == 3) {
            return post(game + "/roll", "");
        } else if (rollsLeft > 0 && random.nextBoolean()) {
            var held = random.ints(0, 5).distinct().limit(random.nextInt(5)).boxed();
            return post(game + "/roll", "{'holdPositions': " + Json.numbers(held.toList()) + "}");
        }
        var options = turn.get("options");
        return post(
                game + "/score",
                "{'box': " + options.get(random.nextInt(options.size())).get("box") + "}");
    }
}
