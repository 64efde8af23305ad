package cubilete.release;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Whether a present answer contains the released one. An object may gain fields, and nothing else may change. */
record Containment(BiPredicate<String, String> sameText) {

    record Difference(String place, String released, String present) {}

    List<Difference> differences(JsonNode released, JsonNode present) {
        var found = new ArrayList<Difference>();
        compare("", released, present, found);
        return found;
    }

    private void compare(String place, JsonNode released, JsonNode present, List<Difference> found) {
        if (released.isObject() && present.isObject()) {
            released.forEachEntry((name, value) -> compare(place + "/" + name, value, present.path(name), found));
        } else if (released.isArray() && present.isArray()) {
            if (released.size() != present.size()) {
                found.add(new Difference(place, released.size() + " items", present.size() + " items"));
            }
            for (int i = 0; i < Math.min(released.size(), present.size()); i++) {
                compare(place + "/" + i, released.get(i), present.get(i), found);
            }
        } else if (!same(released, present)) {
            found.add(new Difference(
                    place, released.toString(), present.isMissingNode() ? "nothing" : present.toString()));
        }
    }

    private boolean same(JsonNode released, JsonNode present) {
        if (released.isTextual() && present.isTextual()) {
            return sameText.test(released.asText(), present.asText());
        }
        return released.equals(present);
    }
}
