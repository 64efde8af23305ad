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
import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.text.Message;
import cubilete.text.Typed;
import java.util.List;
import java.util.regex.Pattern;

/** A body that should be JSON. */
public record JsonBody(String text) {

    private static final int MAX_DEPTH = 16;

    /** What is left of {@code '{"players": …}'} by cmd, by Windows PowerShell, and by escapes that neither needed. */
    private static final Pattern MANGLED = Pattern.compile("\\s*(?:'\\s*\\{|\\{\\s*(?:\\\\\"|\\w+\\s*:[^\"]*$))");

    private static final ObjectMapper STRICT = new ObjectMapper(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    // Strangers' field names would otherwise pile up in a table that all parsers share.
                    .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** The text within, if the whole is one JSON string; otherwise the whole. */
    public static String unwrapped(String text) {
        try {
            return text.stripLeading().startsWith("\"") ? STRICT.readTree(text).textValue() : text;
        } catch (JsonProcessingException notJson) {
            return text;
        }
    }

    /** No body is {@code {}}, and so is the {@code null} that generated clients send for none. */
    public JsonNode parse(List<String> names) {

        try {
            var json = text.isBlank() ? Json.object() : STRICT.readTree(text);
            return json.isNull() ? Json.object() : json;
        } catch (StreamConstraintsException e) {
            throw Reason.MALFORMED.at("body", "field.too-deep", "max", MAX_DEPTH);
        } catch (JsonProcessingException e) {
            throw explain(e, text, names);
        }
    }

    private static Refusal explain(JsonProcessingException error, String text, List<String> names) {
        if (error.getOriginalMessage().startsWith("Duplicate field")
                && error.getProcessor() instanceof JsonParser parser) {
            var name = Typed.excerpt(parser.getParsingContext().getCurrentName());
            return Reason.REPEATED.at(name, "field.repeated-in-body", "fields", Fields.tell(names));
        }
        var at = error.getLocation();
        var fault = Message.of("field.not-json", "line", at.getLineNr(), "column", at.getColumnNr());
        var message = MANGLED.matcher(text).lookingAt() ? Message.of("field.quotes-stripped", "fault", fault) : fault;
        return Refusal.invalid(List.of(new Refusal.Fault("body", Reason.MALFORMED, message)));
    }
}
