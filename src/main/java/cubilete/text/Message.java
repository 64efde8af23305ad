package cubilete.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A sentence before it has a language: its key in {@code messages_*.properties}, and the values that it names.
 *
 * @param namesAndValues in turn, since a long request makes too many messages to give each a map
 */
public record Message(String key, List<Object> namesAndValues) {

    /** A value may be a list, or another message. */
    public static Message of(String key, Object... namesAndValues) {
        return new Message(key, List.of(namesAndValues));
    }

    public static Message lines(List<Message> lines) {
        return of("join.lines", "parts", lines);
    }

    public @Nullable Object value(String name) {
        for (int i = 0; i < namesAndValues.size(); i += 2) {
            if (name.equals(namesAndValues.get(i))) {
                return namesAndValues.get(i + 1);
            }
        }
        return null;
    }

    /** Its values by name, with those of the messages within it: what a client needs to word it another way. */
    public Map<String, Object> params() {
        var params = new LinkedHashMap<String, Object>();
        for (int i = 0; i < namesAndValues.size(); i += 2) {
            var value = namesAndValues.get(i + 1);
            if (value instanceof Message inner) {
                params.putAll(inner.params());
            } else {
                params.put((String) namesAndValues.get(i), value);
            }
        }
        return params;
    }
}
