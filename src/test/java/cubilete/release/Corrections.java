package cubilete.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.platform.json.Json;
import cubilete.testing.RawRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Where the present build differs from release 1.0.0 on purpose. docs/clients.md lists the same for people. */
final class Corrections {

    /** A refusal that lists what is allowed now lists more. */
    private static final List<Map.Entry<String, String>> WORDS = List.of(
            Map.entry("public, turnSeconds", "public, turnSeconds, botNames, autoStart, advice, club, invite, rated"),
            Map.entry(
                    "servedGeneralaWins, crossGeneralaDobleFirst",
                    "servedGeneralaWins, crossGeneralaDobleFirst, throws, fiveAlikeIsFull"),
            Map.entry("squares, openings", "squares, openings, lastSquare, exactFinish"),
            Map.entry("goes only with a rest", "goes only with a rest or a jump"));

    private static final Pattern SHELL_HINT =
            Pattern.compile("\\. Its quotes look stripped or doubled.*\"@body\\.json\"");

    /** The line that Oca's replies lacked. */
    private static final Pattern ENDING = Pattern.compile(
            ".* wins by resignation|The game ends with no winner|Every player is trapped\\..*|The game has reached its limit.*");

    private Corrections() {}

    /** A text of the release's, as the present build should word it. */
    static String reworded(RawRequest request, String released) {
        var text = request.path().endsWith("/rematch")
                ? released.replace("This route takes none", "The fields are: lobby")
                : released;
        for (var words : WORDS) {
            text = text.replace(words.getKey(), words.getValue());
        }
        return text;
    }

    static String withoutHint(String present) {
        return SHELL_HINT.matcher(present).replaceAll("");
    }

    /** Makes the release's answer what it should now be, where that is more than a change of words. */
    static void apply(RawRequest request, JsonNode released, JsonNode present) {
        if (released.at("/headers/content-type").asText().startsWith("text/plain")
                && released.get("headers").has("cache-control")) {
            released.withObject("/headers").put("cache-control", "no-store");
        }
        if (released.path("status").asInt() == 304
                && present.at("/headers/content-type").asText().startsWith("text/plain")) {
            ((ObjectNode) released).put("status", 200).remove("lines");
            released.withObject("/headers").put("cache-control", "no-store");
        }
        if (request.path().startsWith("/oca") && request.method().equals("POST")) {
            if (released.at("/body/message").isTextual()) {
                tellEnding(released.withObject("/body"), "message", present.path("body"));
            }
            for (int at = 0; at < released.at("/body/replies").size(); at++) {
                tellEnding(released.withObject("/body/replies/" + at), "text", present.at("/body/replies/" + at));
            }
            if (released.has("lines") && present.has("lines")) {
                var lines = withEnding(Json.toTexts(released.get("lines")), Json.toTexts(present.get("lines")));
                ((ObjectNode) released).set("lines", Json.texts(lines));
            }
        }
    }

    private static void tellEnding(ObjectNode released, String field, JsonNode present) {
        var lines = withEnding(
                released.get(field).asText().lines().toList(),
                present.path(field).asText().lines().toList());
        released.put(field, String.join("\n", lines));
    }

    private static List<String> withEnding(List<String> released, List<String> present) {
        var lines = new ArrayList<>(released);
        if (present.size() == released.size() + 1) {
            IntStream.range(1, present.size())
                    .filter(at -> ENDING.matcher(present.get(at)).matches())
                    .findFirst()
                    .ifPresent(at -> lines.add(at, present.get(at)));
        }
        return lines;
    }
}
