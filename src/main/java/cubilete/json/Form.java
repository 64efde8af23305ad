package cubilete.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import cubilete.table.Names;
import cubilete.table.Refusal;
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

    /** For a route that takes no fields. */
    public static final Form<Fields> EMPTY = new Form<>(List.of(), fields -> fields);

    /** {@code names} are the fields, one space apart. */
    public static <T> Form<T> of(String names, Function<Fields, T> reader) {
        return new Form<>(List.of(names.split(" ")), reader);
    }

    @Override
    public T read(String path, JsonNode json) {
        Values.requireObject(path.isEmpty() ? "body" : path, json);
        return new Fields(path.isEmpty() ? "" : path + ".", json).readWith(names, reader);
    }

    /** Reads a whole body. No body is {@code {}}, and so is the {@code null} that generated clients send for none. */
    public T read(byte[] body) {
        var text = Text.decode(body);
        try {
            var json = text.isBlank() ? Json.object() : STRICT.readTree(text);
            return read("", json.isNull() ? Json.object() : json);
        } catch (StreamConstraintsException e) {
            throw Refusal.invalid(
                    "body",
                    "must have at most " + MAX_DEPTH + " levels of nesting, and no endless number or field name");
        } catch (JsonProcessingException e) {
            throw explain(e);
        }
    }

    private Refusal explain(JsonProcessingException error) {
        if (error.getOriginalMessage().startsWith("Duplicate field")
                && error.getProcessor() instanceof JsonParser parser) {
            var name = Names.excerpt(parser.getParsingContext().getCurrentName());
            return Refusal.invalid(name, "is repeated. Give it once. " + Fields.tell(names));
        }
        var at = error.getLocation();
        return Refusal.invalid(
                "body",
                "is not valid JSON at line " + at.getLineNr() + ", column " + at.getColumnNr()
                        + ". Send one object, with straight double quotes and plain spaces, and no comment or trailing comma");
    }
}
