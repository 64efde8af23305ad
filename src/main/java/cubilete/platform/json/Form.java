package cubilete.platform.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Function;

/**
 * An object of a request: the fields that it may have, and how they make a value.
 *
 * @param <T> what the object means
 */
public record Form<T>(List<String> names, Function<Fields, T> reader) implements Value<T> {

    /** {@code names} are the fields, one space apart. */
    public static <T> Form<T> of(String names, Function<Fields, T> reader) {
        return new Form<>(names(names), reader);
    }

    public static List<String> names(String spaced) {
        return spaced.isEmpty() ? List.of() : List.of(spaced.split(" "));
    }

    @Override
    public T read(String path, JsonNode json) {
        Values.requireObject(path.isEmpty() ? "body" : path, json);
        return new Fields(path.isEmpty() ? "" : path + ".", json).readWith(names, reader);
    }

    public T read(JsonBody body) {
        return read("", body.parse(names));
    }
}
