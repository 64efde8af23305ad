package cubilete.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The contract, as a tree. */
final class Contract {

    static final JsonNode DOCUMENT = read();

    private static final Pattern QUOTED_WORD = Pattern.compile("`([a-z-]+)`");

    private Contract() {}

    static List<Operation> operations() {
        var operations = new ArrayList<Operation>();
        for (var path : DOCUMENT.get("paths").properties()) {
            for (var entry : path.getValue().properties()) {
                if (!entry.getKey().equals("parameters")) {
                    operations.add(
                            new Operation(entry.getKey().toUpperCase(Locale.ROOT), path.getKey(), entry.getValue()));
                }
            }
        }
        return operations;
    }

    /** What a {@code $ref} points to, or the node itself. */
    static JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? DOCUMENT.requiredAt(node.get("$ref").asText().substring(1)) : node;
    }

    /** The values of an open list, which the node's description gives between backticks. */
    static List<String> words(JsonNode node) {
        return QUOTED_WORD
                .matcher(resolve(node).path("description").asText())
                .results()
                .map(word -> word.group(1))
                .toList();
    }

    private static JsonNode read() {
        try {
            return new YAMLMapper().readTree(new File("openapi/openapi.yaml"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
