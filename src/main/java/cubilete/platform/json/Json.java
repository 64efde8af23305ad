package cubilete.platform.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import cubilete.text.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** JSON that the service writes, and reads back from its own store. */
public final class Json {

    /** An enum constant is its word, and a time is in ISO 8601. */
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enumNamingStrategy(EnumNamingStrategies.LOWER_CAMEL_CASE)
            // Emoji would be written as escapes.
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .addModule(new JavaTimeModule())
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .build()
            .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

    private Json() {}

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    public static ArrayNode numbers(List<Integer> numbers) {
        var array = MAPPER.createArrayNode();
        numbers.forEach(array::add);
        return array;
    }

    public static ArrayNode texts(List<String> texts) {
        var array = MAPPER.createArrayNode();
        texts.forEach(array::add);
        return array;
    }

    public static List<Integer> toNumbers(JsonNode array) {
        return toList(array, JsonNode::intValue);
    }

    public static List<String> toTexts(JsonNode array) {
        return toList(array, JsonNode::textValue);
    }

    public static <T> List<T> toList(JsonNode array, Function<JsonNode, T> item) {
        var items = new ArrayList<T>(array.size());
        array.forEach(node -> items.add(item.apply(node)));
        return List.copyOf(items);
    }

    public static <T> Map<String, T> toMap(JsonNode object, Function<JsonNode, T> value) {
        var map = new HashMap<String, T>();
        object.properties().forEach(entry -> map.put(entry.getKey(), value.apply(entry.getValue())));
        return Map.copyOf(map);
    }

    public static <E extends Enum<E>> E toWord(JsonNode word, Class<E> type) {
        return Words.parse(type, word.asText());
    }

    public static UUID toId(JsonNode text) {
        return UUID.fromString(text.asText());
    }

    /** Adds an id, a time or a text, unless it is null. */
    public static ObjectNode putText(ObjectNode json, String name, @Nullable Object value) {
        return value == null ? json : json.put(name, value.toString());
    }

    public static JsonNode parse(String trusted) {
        try {
            return MAPPER.readTree(trusted);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a record that {@link #write} has stored. */
    public static <T> T read(String trusted, Class<T> type) {
        try {
            return MAPPER.readValue(trusted, type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Takes trees, and records, which it writes by the names of their components. */
    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same in UTF-8, with no string in between: an answer may have megabytes. */
    public static byte[] bytes(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
