package cubilete.trial;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import java.util.Map;

/** A program that plays trials over HTTP. It gives a move for a position. */
@FunctionalInterface
public interface Program {
    /** Writes the first box on offer at once. */
    Program HASTY = position -> Map.of("box", position.at("/options/0/box"));

    /** Keeps its sixes for as long as it may. Where sixes are the only box, that is best play. */
    Program SIXES = position -> {
        var sixes = Json.toNumbers(position.get("dice")).stream()
                .filter(die -> die == 6)
                .toList();
        return position.get("rollsLeft").asInt() > 0 && sixes.size() < 5
                ? Map.of("holdFaces", sixes)
                : HASTY.choose(position);
    };

    Object choose(JsonNode position);

    /** The body of its next step. */
    default String step(Exchange trial) {
        return step(trial.json());
    }

    default String step(JsonNode trial) {
        return Json.write(
                Map.of("step", trial.get("step"), "moves", Json.toList(trial.get("positions"), this::choose)));
    }

    default Exchange playStep(Api api, Exchange trial) {
        return api.post(pathOf(trial) + "/moves", step(trial)).expect(200);
    }

    /** Begins a trial, and returns its last answer. */
    default Exchange play(Api api, String setup) {
        return finish(api, api.post("/generala/trials", setup).expect(201));
    }

    default Exchange finish(Api api, Exchange begun) {
        var trial = begun;
        while (trial.at("/status").equals("playing")) {
            trial = playStep(api, trial);
        }
        return trial;
    }

    static String pathOf(Exchange trial) {
        return "/generala/trials/" + trial.at("/id");
    }
}
