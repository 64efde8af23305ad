package cubilete.platform.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import cubilete.error.Refusal;
import cubilete.text.Typed;
import java.util.List;
import java.util.function.Function;

/**
 * An object of a request: the fields that it may have, and how they make a value.
 *
 * @param <T> what the object means
 */
public record Form<T>(List<String> names, Function<Fields, T> reader) implements Value<T> {

    private static final int MAX_DEPTH = 16;

    private static final ObjectMapper STRICT = new ObjectMapper(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    // Strangers' field names would otherwise pile up in a table that all parsers share.
                    .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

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

    /** Reads a whole body. */
    public T read(BodyText body) {
        return read("", parse(body, names));
    }

    /** No body is {@code {}}, and so is the {@code null} that generated clients send for none. */
    public static JsonNode parse(BodyText body, List<String> names) {
        var text = body.decode();
        try {
            var json = text.isBlank() ? Json.object() : STRICT.readTree(text);
            return json.isNull() ? Json.object() : json;
        } catch (StreamConstraintsException e) {
            throw Refusal.invalid("body", "field.too-deep", "max", MAX_DEPTH);
        } catch (JsonProcessingException e) {
            throw explain(e, names);
        }
    }

    private static Refusal explain(JsonProcessingException error, List<String> names) {
        if (error.getOriginalMessage().startsWith("Duplicate field")
                && error.getProcessor() instanceof JsonParser parser) {
            var name = Typed.excerpt(parser.getParsingContext().getCurrentName());
            return Refusal.invalid(name, "field.repeated-in-body", "fields", Fields.tell(names));
        }
        var at = error.getLocation();
        return Refusal.invalid("body", "field.not-json", "line", at.getLineNr(), "column", at.getColumnNr());
    }
}
