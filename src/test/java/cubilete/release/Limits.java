package cubilete.release;

import static cubilete.testing.RawRequest.get;
import static cubilete.testing.RawRequest.post;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import cubilete.testing.RawRequest;
import cubilete.testing.Together;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Presses each build until it refuses, and compares the refusals and the metrics that count them. */
record Limits(Twins twins) {

    static final Map<String, String> FEW_STREAMS = Map.of("CUBILETE_MAX_STREAMS", "50");
    static final Map<String, String> FEW_REQUESTS = Map.of("CUBILETE_MAX_REQUESTS", "1", "CUBILETE_RATE_LIMIT", "100");

    private static final Pattern SERIES = Pattern.compile("(?m)^(cubilete_\\w+)(?:\\{(.*?),?})? ");
    private static final RawRequest SIMULATION = post("/oca/simulations", "{'games': 100000}");
    private static final int AT_ONCE = 12;
    private static final int MAX_TRIES = 200;

    /** Under {@link #FEW_STREAMS}. */
    void fillStreamsAndPool() {
        openStreamsUntil(503);
        pressUntil(503, SIMULATION);
    }

    /** Under {@link #FEW_REQUESTS}. */
    void useUpAllowances() {
        openStreamsUntil(429);
        pressUntil(503, get("/oca"));
        pressUntil(429, post("/oca/simulations", "{'games': 1}"));
    }

    /** A counter is listed only once it has counted, so this causes conflicts first. */
    void compareMetrics() {
        for (var kind : List.of("generala", "oca")) {
            twins.exchange(
                    get("/q/metrics").inText(),
                    (client, metrics) -> firstThat(
                            reply -> reply.text().matches("(?s).*cubilete_conflicts_total\\{[^}]*" + kind + ".*"),
                            () -> {
                                race(client, kind);
                                return List.of(client.send(metrics));
                            }),
                    Limits::series);
        }
    }

    private void openStreamsUntil(int status) {
        var game = twins.send(post("/oca", "")).expect(201).header("Location");
        twins.exchange(
                        get(game + "/stream"),
                        (client, request) -> {
                            var refusal =
                                    firstThat(reply -> reply.status() == status, () -> List.of(client.open(request)));
                            client.hangUp();
                            return refusal;
                        },
                        Reply::tree)
                .expect(status);
    }

    private void pressUntil(int status, RawRequest heavy) {
        twins.exchange(
                        heavy,
                        (client, request) -> firstThat(
                                reply -> reply.status() == status,
                                () -> Together.run(AT_ONCE, each -> client.send(request))),
                        Reply::tree)
                .expect(status);
    }

    private static void race(Client client, String kind) {
        var game = client.send(post("/" + kind, "{'lobby': true}")).header("Location");
        Together.run(AT_ONCE, each -> client.send(post(game + "/players", "{'name': 'Player " + each + "'}")));
    }

    /** Or else the last reply, which then shows as a difference. */
    private static Reply firstThat(Predicate<Reply> wanted, Supplier<List<Reply>> attempt) {
        for (int tries = 1; ; tries++) {
            var replies = attempt.get();
            var found = replies.stream().filter(wanted).findFirst();
            if (found.isPresent() || tries == MAX_TRIES) {
                return found.orElse(replies.get(0));
            }
        }
    }

    /** The labels of each of the service's own metrics, with their values. */
    private static JsonNode series(Reply metrics) {
        var json = Json.object();
        SERIES.matcher(metrics.text()).results().forEach(series -> {
            var labels = json.withObjectProperty(series.group(1));
            if (series.group(2) != null) {
                List.of(series.group(2).split(",")).forEach(label -> labels.put(label, true));
            }
        });
        return json;
    }
}
