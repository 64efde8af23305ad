package cubilete.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.platform.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What a replica answered. */
record Reply(int status, Map<String, List<String>> headers, String text) {

    private static final Pattern TOKEN_LINE = Pattern.compile("(?m)^Token for (.+): (\\S+)$");
    private static final Set<String> TRANSPORT = Set.of("connection", "content-length", "date", "transfer-encoding");

    /** Headers that are sets, which may grow. */
    private static final Set<String> SETS =
            Set.of("vary", "access-control-expose-headers", "access-control-allow-methods");

    Reply expect(int expected) {
        assertThat(status).as(text).isEqualTo(expected);
        return this;
    }

    String header(String name) {
        return String.join(",", headers.getOrDefault(name, List.of()));
    }

    JsonNode json() {
        return Json.parse(text);
    }

    /** By the player's name, from JSON or from text. */
    Map<String, String> tokens() {
        var tokens = new LinkedHashMap<String, String>();
        if (isJson()) {
            json().path("tokens").forEachEntry((name, token) -> tokens.put(name, token.asText()));
        } else {
            TOKEN_LINE.matcher(text).results().forEach(line -> tokens.put(line.group(1), line.group(2)));
        }
        return tokens;
    }

    /** All that a client may rely on. Text is a list of lines, in which a stream's events are JSON. */
    ObjectNode tree() {
        var tree = Json.object().put("status", status);
        headers.keySet().forEach(name -> addHeader(name.toLowerCase(Locale.ROOT), tree.withObjectProperty("headers")));
        if (isJson()) {
            return tree.set("body", json());
        }
        boolean isStream = header("Content-Type").startsWith("text/event-stream");
        var lines = tree.putArray("lines");
        for (var line : text.split("\n", -1)) {
            lines.add(isStream && line.startsWith("data: {") ? Json.parse(line.substring(6)) : tree.textNode(line));
        }
        return tree;
    }

    private boolean isJson() {
        return header("Content-Type").contains("json") && !text.isEmpty();
    }

    private void addHeader(String name, ObjectNode json) {
        if (SETS.contains(name)) {
            for (var member : header(name).toLowerCase(Locale.ROOT).split(" *, *", -1)) {
                json.withObjectProperty(name).put(member, true);
            }
        } else if (!TRANSPORT.contains(name)) {
            json.put(name, header(name));
        }
    }
}
