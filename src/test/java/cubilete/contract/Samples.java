package cubilete.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import cubilete.platform.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** Makes values from a schema: ones that it allows, and ones that miss it by a single thing. */
record Samples(Random random) {

    private static final List<String> TEXTS =
            List.of("Sara", "Juan", "Ana", "sara", "María José", "李", "🎲", "<b>\"'\\", "%s {0}", " ", "a\0b", "4");

    /** A bound above this may be a number of games to simulate, too slow to meet in a test. */
    private static final int AFFORDABLE = 2_000;

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    JsonNode valid(JsonNode reference) {
        var schema = Contract.resolve(reference);
        return switch (schema.get("type").asText()) {
            case "boolean" -> BooleanNode.valueOf(random.nextBoolean());
            case "integer", "number" -> IntNode.valueOf(number(schema));
            case "string" -> TextNode.valueOf(text(schema));
            case "array" -> list(schema, length(schema));
            default -> object(schema);
        };
    }

    /** Breaks the schema in one place, at any depth. The service must refuse it. */
    JsonNode broken(JsonNode reference) {
        var schema = Contract.resolve(reference);
        if (schema.has("properties") && !oneIn(6)) {
            var field = oneOf(List.copyOf(schema.get("properties").properties()));
            return required(schema).set(field.getKey(), broken(field.getValue()));
        } else if (schema.has("additionalProperties") && !oneIn(3)) {
            return Json.object().set(box(), broken(schema.get("additionalProperties")));
        } else if (schema.has("items") && !oneIn(3)) {
            return JsonNodeFactory.instance.arrayNode().add(broken(schema.get("items")));
        }
        var misses = new ArrayList<>(outOfBounds(schema));
        misses.add(Json.parse(oneOf(wrongTypes(schema))));
        if (schema.has("properties")) {
            misses.add(required(schema).put("surprise", 1));
        }
        if (schema.has("required")) {
            misses.add(required(schema).without(oneOf(Json.toTexts(schema.get("required")))));
        }
        return oneOf(misses);
    }

    /** The values just past each bound that the schema sets. */
    List<JsonNode> outOfBounds(JsonNode schema) {
        var misses = new ArrayList<JsonNode>();
        for (var bound : schema.properties()) {
            int limit = bound.getValue().asInt();
            switch (bound.getKey()) {
                case "minimum" -> misses.add(IntNode.valueOf(limit - 1));
                case "maximum" -> misses.add(IntNode.valueOf(limit + 1));
                case "minLength" -> misses.add(TextNode.valueOf("x".repeat(limit - 1)));
                case "maxLength" -> misses.add(TextNode.valueOf("x".repeat(limit + 1)));
                case "maxItems" -> misses.add(list(schema, limit + 1));
                case "enum" -> misses.add(TextNode.valueOf("surprise"));
                default -> {}
            }
        }
        return misses;
    }

    /** An object as people mistype it. The service may take it or refuse it. */
    String mistyped(JsonNode reference) {
        var schema = Contract.resolve(reference);
        var object = object(schema);
        var field = oneOf(schema.get("properties").propertyStream().toList());
        var text = object.set(field.getKey(), valid(field.getValue())).toString();
        int cut = random.nextInt(text.length());
        return oneOf(List.of(
                object.deepCopy().set(field.getKey(), NullNode.instance).toString(),
                object.deepCopy().set(field.getKey(), Json.numbers(List.of())).toString(),
                text.toUpperCase(Locale.ROOT),
                text.replace('"', '“'),
                text.substring(0, cut),
                text.substring(0, cut) + text.substring(cut + 1),
                text.replaceFirst("\\{", "{\"" + field.getKey() + "\":null,"),
                "\uFEFF" + text,
                text + text));
    }

    private static List<String> wrongTypes(JsonNode schema) {
        return switch (schema.get("type").asText()) {
            case "boolean" -> List.of("\"true\"", "1");
            case "integer" -> List.of("\"1\"", "1.5", "4294967297", "[1]");
            case "number" -> List.of("\"1\"", "[1]");
            case "string" -> List.of("true", "[\"Sara\"]", "{}");
            case "array" -> List.of("1", "\"Sara\"", "{}");
            default -> List.of("[1]", "\"standard\"", "1");
        };
    }

    private int number(JsonNode schema) {
        int min = schema.path("minimum").asInt();
        int bound = schema.path("maximum").asInt(Integer.MAX_VALUE);
        int max = bound <= AFFORDABLE ? bound : min + 100;
        return oneOf(List.of(min, max, random.nextInt(min, max + 1), random.nextInt(min, Math.min(min + 6, max) + 1)));
    }

    private String text(JsonNode schema) {
        var listed = schema.has("enum") ? Json.toTexts(schema.get("enum")) : Contract.words(schema);
        if (!listed.isEmpty()) {
            return oneOf(listed);
        }
        return oneIn(8) ? "x".repeat(schema.path("maxLength").asInt(100)) : oneOf(TEXTS);
    }

    /** Short, but as long as a hand where it may be. */
    private int length(JsonNode schema) {
        int max = schema.get("maxItems").asInt();
        int most = max <= 5 ? max : 3;
        return random.nextBoolean()
                ? most
                : random.nextInt(schema.path("minItems").asInt(), most + 1);
    }

    private JsonNode list(JsonNode schema, int length) {
        return JsonNodeFactory.instance
                .arrayNode()
                .addAll(Stream.generate(() -> valid(schema.get("items")))
                        .limit(length)
                        .toList());
    }

    /** With few of its optional fields, since most combinations of many contradict each other. */
    private ObjectNode object(JsonNode schema) {
        var object = required(schema);
        if (schema.has("additionalProperties")) {
            return object.set(box(), valid(schema.get("additionalProperties")));
        }
        var fields = new ArrayList<>(schema.get("properties").properties());
        Collections.shuffle(fields, random);
        fields.stream().limit(random.nextInt(4)).forEach(field -> object.set(field.getKey(), valid(field.getValue())));
        return object;
    }

    private ObjectNode required(JsonNode schema) {
        var object = Json.object();
        Json.toTexts(schema.path("required"))
                .forEach(name -> object.set(name, valid(schema.get("properties").get(name))));
        return object;
    }

    /** Every map in a request is keyed by box, which OpenAPI 3.0 has no way to say. */
    private String box() {
        return text(Contract.DOCUMENT.requiredAt("/components/schemas/GeneralaBox"));
    }
}
