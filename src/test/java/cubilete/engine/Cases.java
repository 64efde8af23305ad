package cubilete.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;

/** The worked examples in {@code src/test/resources/cases}. */
public final class Cases {

    private Cases() {}

    public static JsonNode of(String game, String topic) throws IOException {
        try (var json = Cases.class.getResourceAsStream("/cases/" + game + ".json")) {
            return new ObjectMapper().readTree(json).required(topic);
        }
    }

    public static Integer[] numbers(JsonNode array) {
        return array.valueStream().map(JsonNode::intValue).toArray(Integer[]::new);
    }
}
