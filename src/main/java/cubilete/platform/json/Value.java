package cubilete.platform.json;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * Reads one value of a request, or refuses it by its path.
 *
 * @param <T> what the value means
 */
@FunctionalInterface
public interface Value<T> {

    T read(String path, JsonNode json);
}
