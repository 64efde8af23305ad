package cubilete.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import cubilete.platform.json.Json;
import java.util.List;

/** One method on one path of the contract. */
record Operation(String method, String path, JsonNode json) {

    /** The first segment of its path. */
    String kind() {
        return path.split("/", -1)[1];
    }

    boolean needsGame() {
        return path.contains("{id}") && !needsTrial();
    }

    boolean needsTrial() {
        return path.contains("/trials/{id}");
    }

    boolean needsClub() {
        return path.contains("{club}");
    }

    boolean needsTournamentScene() {
        return path.contains("/tournaments") || path.contains("/webhooks");
    }

    boolean isOperators() {
        return kind().equals("admin");
    }

    /** The kind of game to stage for it. */
    String gameKind() {
        return needsClub() || isOperators() ? "generala" : kind();
    }

    boolean hasField(String name) {
        return Contract.resolve(body().path("schema")).path("properties").has(name);
    }

    /** All but the ids that its path declares. */
    List<JsonNode> parameters() {
        return Json.toList(json.path("parameters"), Contract::resolve);
    }

    boolean takesText() {
        return json.at("/requestBody/content").has("text/plain");
    }

    boolean takesCsv() {
        return json.at("/requestBody/content").has("text/csv");
    }

    /** The schema and examples of its body; missing if it takes none. */
    JsonNode body() {
        return json.at("/requestBody/content").valueStream().findFirst().orElse(MissingNode.getInstance());
    }

    List<JsonNode> examples() {
        return Json.toList(body().path("examples"), example -> example.get("value"));
    }

    JsonNode response(int status) {
        return Contract.resolve(json.get("responses").path(String.valueOf(status)));
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
