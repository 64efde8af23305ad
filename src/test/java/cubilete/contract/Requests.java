package cubilete.contract;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import cubilete.platform.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Makes requests to one operation on one game, or on its club. */
record Requests(Operation operation, Staged game, Samples samples) {

    private static final List<String> ODD_VALUES = List.of("", "0", "-1", "007", "1e3", "*", "1,2", "99999999999", "x");
    private static final List<String> ODD_TYPES = List.of("text/plain", "text/html", "*/*;q=0", "text/*;q=x", "json");

    private static final List<String> MEMBERS = List.of("Sara", "Juan", "luz", "Nobody", Staged.NO_ID);

    /** What the contract shows: an example, and no optional parameter. An organiser or the operator sends it, if it is for one. */
    Request plain() {
        var request = bare(null);
        if (game.club().isPresent() || operation.isOperators()) {
            request.token(game.keyTo(operation));
        }
        return operation.examples().isEmpty() ? request : request.body(samples.oneOf(operation.examples()));
    }

    /** Anything that the contract allows. */
    Request valid() {
        var request = bare(null);
        for (var parameter : operation.parameters()) {
            if (samples.oneIn(3)) {
                request.parameter(parameter, value(parameter));
            }
        }
        if (samples.oneIn(4) && operation.response(200).path("content").has("text/plain")) {
            request.header("Accept", samples.oneOf(List.of("text/plain", "application/json")));
        }
        if (operation.response(200).path("content").has("text/csv") && samples.oneIn(3)) {
            request.header("Accept", "text/csv");
        }
        if (operation.takesCsv() && samples.oneIn(2)) {
            return request.csv(csv());
        }
        return operation.body().isMissingNode()
                ? request
                : request.body(operation.takesText() ? script() : samples.valid(schema()));
    }

    /** One thing in it breaks the contract. Empty if the operation has nothing to break. */
    Optional<Request> broken() {
        var requests = new ArrayList<Request>();
        for (var parameter : operation.parameters()) {
            for (var miss : samples.outOfBounds(Contract.resolve(parameter.get("schema")))) {
                var request = bare(parameter);
                request.parameter(parameter, miss.asText());
                operation.examples().stream().findFirst().ifPresent(request::body);
                requests.add(request);
            }
        }
        if (takesJson() && (requests.isEmpty() || !samples.oneIn(5))) {
            return Optional.of(bare(null).body(samples.broken(schema())));
        }
        return requests.isEmpty() ? Optional.empty() : Optional.of(samples.oneOf(requests));
    }

    /** Neither what the contract lists nor sure to be refused: a slip in the body, a parameter or a header. */
    Request odd() {
        if (takesJson() && samples.oneIn(2)) {
            return bare(null).rawBody(samples.mistyped(schema()));
        }
        var request = plain();
        if (!operation.parameters().isEmpty() && samples.oneIn(2)) {
            request.parameter(samples.oneOf(operation.parameters()), samples.oneOf(ODD_VALUES));
        } else if (samples.oneIn(2)) {
            request.header("Accept", samples.oneOf(ODD_TYPES));
        } else {
            request.header("Authorization", samples.oneOf(List.of("", "Bearer", "Bearer nobody", "Basic U2FyYQ==")));
        }
        return request;
    }

    /** With a player's token or the operator's, and every required parameter but the one that is {@code held} back. */
    private Request bare(JsonNode held) {
        var request = new Request(operation, game);
        if (operation.isOperators() && !samples.oneIn(5)) {
            request.token(game.keyTo(operation));
        } else if (!game.tokens().isEmpty()) {
            request.token(samples.oneOf(game.tokens()));
        }
        game.club().ifPresent(club -> request.member(member()));
        for (var parameter : operation.parameters()) {
            if (parameter.path("required").asBoolean() && !parameter.equals(held)) {
                request.parameter(parameter, value(parameter));
            }
        }
        return request;
    }

    /** The schema of each of these says only that it is text. */
    private String value(JsonNode parameter) {
        return switch (parameter.get("name").asText()) {
            case "Idempotency-Key" ->
                new UUID(0, samples.oneIn(3) ? 0 : samples.random().nextLong()).toString();
            case "If-Match", "If-None-Match" -> samples.oneOf(List.of("*", "\"1\"", "\"4\"", "W/\"3\", \"4\""));
            case "lang" -> samples.oneOf(List.of("es", "es", "en", "es-AR", "fr"));
            case "cursor" -> samples.oneOf(ODD_VALUES);
            case "game" -> samples.oneOf(List.of("generala", "oca"));
            case "idleFor" -> samples.oneOf(List.of("90d", "1s", "PT30M", "0s", "-1d", "999999999d", "soon"));
            case "player", "toPlay", "member" -> member();
            case "timeZone" -> samples.oneOf(List.of("UTC", "Europe/Madrid", "Pacific/Kiritimati", "Mars"));
            case "from", "to" -> samples.oneOf(List.of("2024-02-29", "2100-01-01", "0001-01-01", "9999-12-31"));
            default -> samples.valid(parameter.get("schema")).asText();
        };
    }

    private String member() {
        return samples.oneIn(2)
                ? samples.oneOf(MEMBERS)
                : game.club().orElseThrow().member();
    }

    /** Names as a spreadsheet might save them, unquoted whatever they hold. */
    private String csv() {
        if (operation.path().endsWith("/results")) {
            return samples.oneOf(List.of("fecha;Sara;Juan\n", "id,date,name,total\n", "date\tLuz\n", ""))
                    + Stream.generate(() -> samples.oneOf(List.of(
                                    "2024-03-05", "25/3/24", ";", ";", ",", "\t", "\n", "\"", "180", "-", "Sara")))
                            .limit(samples.random().nextInt(12))
                            .collect(joining());
        }
        var heading = samples.oneOf(List.of("", "name\n", "\uFEFFNombre;curso\r\n", "age\tname\n", "\""));
        return heading
                + String.join("\r\n", Json.toTexts(samples.valid(schema()).get("names")));
    }

    /** The words of an example, some of them swapped. */
    private JsonNode script() {
        var words = List.of(samples.oneOf(operation.examples()).asText().split("(?<=\\s)", -1));
        var script = new StringBuilder();
        words.forEach(word -> script.append(samples.oneIn(10) ? samples.oneOf(words) : word));
        return TextNode.valueOf(script.toString());
    }

    private boolean takesJson() {
        return !operation.body().isMissingNode() && !operation.takesText();
    }

    private JsonNode schema() {
        return operation.body().get("schema");
    }
}
