package cubilete.text;

import java.util.List;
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
}
