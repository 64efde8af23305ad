package cubilete.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.release.Scene.Staged;
import cubilete.testing.RawRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;

/**
 * Sends each changing route, in each scene, every fault and every pair of faults, and a sample of larger sets. Which
 * refusal wins is part of the API.
 */
final class FaultyRequests {

    private static final int SAMPLE_ONE_IN = 20;

    private interface Fault extends BiFunction<RawRequest, Staged, RawRequest> {}

    /** A request has at most one fault of each list. */
    private static final List<List<Fault>> FAULTS = List.of(
            List.of(
                    (request, game) -> request.with("Authorization", ""),
                    (request, game) -> request.as("nobody"),
                    (request, game) -> request.as(game.guest())),
            List.of(
                    (request, game) -> request.keyed("short"),
                    (request, game) -> request.keyed("x".repeat(256)),
                    (request, game) -> request.keyed(Scene.USED_KEY)),
            List.of((request, game) -> request.with("If-Match", "\"1\"")),
            List.of(
                    body("{", "move Sara 1\u0000"),
                    body("{'surprise': 1, %s}", "jump Sara"),
                    body("{'player': 'Juan', %s}", "move Juan"),
                    body("{'player': 'Juan', 'surprise': 1}", "move Juan\njump Sara"),
                    body("{'player': 'Juan', 'entropy': '" + "x".repeat(65) + "'}", "move Juan 13, 1"),
                    body("{'player': 'Nobody', 'dice': [1], %s}", "add player Luz\nmove Nobody")));

    private final Twins twins;
    private final Random random = new Random(1);

    FaultyRequests(Twins twins) {
        this.twins = twins;
    }

    void send(String kind) {
        for (var scene : Scene.values()) {
            var game = scene.stage(twins, kind);
            for (var route : routes(kind)) {
                for (var faults : combinations()) {
                    var address = game.path();
                    var request = route.readdressed(path -> address + path).as(game.host());
                    for (var fault : faults) {
                        request = fault.apply(request, game);
                    }
                    if (twins.send(request).status() < 300) {
                        game = scene.stage(twins, kind);
                    }
                }
            }
        }
    }

    private static List<RawRequest> routes(String kind) {
        var routes = new ArrayList<>(List.of(
                RawRequest.post("/players", "{'name': 'Luz'}"),
                RawRequest.post("/players", "{'bot': 'easy'}"),
                RawRequest.of("DELETE", "", "")));
        List.of("/start", "/resign", "/undo", "/rematch").forEach(route -> routes.add(RawRequest.post(route, "")));
        routes.addAll(
                kind.equals("oca")
                        ? List.of(RawRequest.post("/move", ""), RawRequest.post("/commands", "move Sara"))
                        : List.of(RawRequest.post("/roll", ""), RawRequest.post("/score", "{'box': 'ones'}")));
        return routes;
    }

    private List<List<Fault>> combinations() {
        var all = new ArrayList<List<Fault>>(List.of(List.of()));
        for (var alternatives : FAULTS) {
            for (var others : List.copyOf(all)) {
                for (var fault : alternatives) {
                    var more = new ArrayList<>(others);
                    more.add(fault);
                    all.add(more);
                }
            }
        }
        all.removeIf(faults -> faults.size() > 2 && random.nextInt(SAMPLE_ONE_IN) > 0);
        return all;
    }

    /** In {@code json}, {@code %s} stands for the fields of the good request. */
    private static Fault body(String json, String script) {
        return (request, game) -> {
            var fields = request.body().replaceAll("[{}]", "");
            var faulty = json.replace('\'', '"').replace(", %s", fields.isEmpty() ? "" : ", " + fields);
            return request.withBody(request.path().endsWith("/commands") ? script : faulty, UTF_8);
        };
    }
}
