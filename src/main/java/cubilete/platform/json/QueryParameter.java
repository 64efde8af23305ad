package cubilete.platform.json;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.error.Reason;
import java.util.List;
import java.util.regex.Pattern;

/** A parameter of a URL. One that names a field of the body would be ignored, and the request taken for another. */
record QueryParameter(String name, List<String> values) {

    private static final Pattern PATH_SEPARATOR = Pattern.compile("[.\\[\\]]+");
    private static final Pattern LIST_MARKS = Pattern.compile("[\\s\"\\[\\]]");

    /** Libraries write a field as {@code dice}, {@code dice[]}, {@code dice[0]} or {@code rules.preset}. */
    void requireInBody(List<String> fields, JsonNode body) {
        var path = PATH_SEPARATOR.splitAsStream(name).toList();
        for (var field : fields) {
            if (!path.isEmpty() && field.equalsIgnoreCase(path.get(0)) && !isSame(follow(body.path(field), path))) {
                throw Reason.MISPLACED.at(field, "field.in-query");
            }
        }
    }

    private static JsonNode follow(JsonNode field, List<String> path) {
        var node = field;
        for (var step : path.subList(1, path.size())) {
            node = node.isArray() && step.matches("\\d{1,3}") ? node.path(Integer.parseInt(step)) : node.path(step);
        }
        return node;
    }

    private boolean isSame(JsonNode given) {
        if (given.isContainerNode()) {
            return bare(String.join(",", values)).equals(bare(Json.write(given)));
        }
        return !given.isMissingNode() && values.stream().allMatch(given.asText()::equals);
    }

    private static String bare(String list) {
        return LIST_MARKS.matcher(list).replaceAll("");
    }
}
