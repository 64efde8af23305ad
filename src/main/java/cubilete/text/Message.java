package cubilete.text;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A sentence before it has a language: its key in {@code messages_*.properties}, and the values that it names. */
public record Message(String key, Map<String, Object> values) {

    /** Names and values alternate. A value may be a list, or another message. */
    public static Message of(String key, Object... namesAndValues) {
        var values = new LinkedHashMap<String, Object>(namesAndValues.length);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            values.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return new Message(key, Collections.unmodifiableMap(values));
    }

    public static Message lines(List<Message> lines) {
        return of("join.lines", "parts", lines);
    }
}
