package cubilete.platform.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.text.Typed;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The kinds of value that requests are made of. */
public final class Values {

    private static final Pattern DECORATION = Pattern.compile("[\\p{M}\\p{IsWhite_Space}]|(?<=\\p{L})[_-](?=\\p{L})");

    public static final Value<Boolean> FLAG = (path, json) -> {
        if (!json.isBoolean()) {
            throw wrongType(path, "field.not-flag", "boolean", json);
        }
        return json.booleanValue();
    };

    public static final Value<String> TEXT = (path, json) -> {
        if (!json.isTextual() || !UTF_8.newEncoder().canEncode(json.textValue())) {
            throw wrongType(path, "field.not-text", "string", json);
        }
        return json.textValue();
    };

    /** The number of an event, up to the greatest that JavaScript holds exactly. */
    public static final Value<Long> SEQ = (path, json) -> {
        long max = (1L << 53) - 1;
        if (!json.isIntegralNumber() || json.longValue() > max) {
            throw Reason.OUT_OF_RANGE.at(path, "field.out-of-range", "min", 0, "max", max, "value", new Sent(json));
        }
        return json.longValue();
    };

    private Values() {}

    public static Value<Integer> number(int min, int max) {
        return (path, json) -> {
            // Some languages write 3 as 3.0.
            if (!json.canConvertToInt()
                    || !json.canConvertToExactIntegral()
                    || json.intValue() < min
                    || json.intValue() > max) {
                throw Reason.OUT_OF_RANGE.at(
                        path, "field.out-of-range", "min", min, "max", max, "value", new Sent(json));
            }
            return json.intValue();
        };
    }

    /** What another program calls something. It is kept exactly, and a whole number stands for its digits. */
    public static Value<String> key(int maxLength) {
        return (path, json) -> {
            var text = json.isIntegralNumber() ? json.asText() : TEXT.read(path, json);
            if (text.isBlank() || text.codePointCount(0, text.length()) > maxLength) {
                throw Reason.WRONG_LENGTH.at(path, "field.length", "min", 1, "max", maxLength);
            } else if (Typed.hasControls(text)) {
                throw Reason.BAD_CHARACTERS.at(path, "field.control-characters");
            }
            return text;
        };
    }

    public static <E extends Enum<E>> Value<E> word(Class<E> type) {
        return word(type, constant -> List.of());
    }

    /** A constant by its word or another of its names, whatever the case, accents and spaces. */
    public static <E extends Enum<E>> Value<E> word(Class<E> type, Function<E, List<String>> otherNames) {
        var constants = List.of(type.getEnumConstants());
        var known = new HashMap<String, E>();
        for (E constant : constants) {
            known.put(plain(constant.name()), constant);
            otherNames.apply(constant).forEach(name -> known.put(plain(name), constant));
        }
        return (path, json) -> {
            E constant = known.get(plain(json.asText()));
            if (constant == null) {
                throw notOneOf(path, constants, json);
            }
            return constant;
        };
    }

    public static <T> Value<List<T>> list(int maxSize, Value<T> item) {
        return (path, json) -> {
            if (!json.isArray()) {
                throw wrongType(path, "field.not-list", "array", json);
            }
            if (json.size() > maxSize) {
                throw Reason.WRONG_COUNT.at(
                        path, "field.too-many-items", "min", 0, "max", maxSize, "size", json.size());
            }
            return IntStream.range(0, json.size())
                    .mapToObj(index -> item.read(path + "[" + index + "]", json.get(index)))
                    .toList();
        };
    }

    /** An object whose keys are values too. Two spellings of one key are a repeat. */
    public static <K, V> Value<Map<K, V>> map(Value<K> key, Value<V> value) {
        return (path, json) -> {
            requireObject(path, json);
            var map = new HashMap<K, V>();
            for (var entry : json.properties()) {
                var at = path + "." + Typed.excerpt(entry.getKey());
                K name = key.read(at, Json.object().textNode(entry.getKey()));
                if (!entry.getValue().isNull() && map.put(name, value.read(at, entry.getValue())) != null) {
                    throw Reason.REPEATED.at(at, "field.repeated");
                }
            }
            return map;
        };
    }

    public static void requireAtMost(int characters, String path, String text) {
        if (text.codePointCount(0, text.length()) > characters) {
            throw Reason.WRONG_LENGTH.at(path, "field.too-long", "min", 0, "max", characters);
        }
    }

    public static Refusal notOneOf(String path, List<?> choices, JsonNode json) {
        return Reason.NOT_ONE_OF.at(path, "field.not-one-of", "choices", choices, "value", new Sent(json));
    }

    static void requireObject(String path, JsonNode json) {
        if (!json.isObject()) {
            throw wrongType(path, "field.not-object", "object", json);
        }
    }

    private static Refusal wrongType(String path, String key, String expected, JsonNode json) {
        return Reason.WRONG_TYPE.at(path, key, "expected", expected, "value", new Sent(json));
    }

    private static String plain(String word) {
        var bare = DECORATION
                .matcher(Normalizer.normalize(word, Normalizer.Form.NFD))
                .replaceAll("");
        return bare.toLowerCase(Locale.ROOT);
    }
}
