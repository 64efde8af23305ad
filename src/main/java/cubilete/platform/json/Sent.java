package cubilete.platform.json;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import cubilete.text.Typed;

/** A value that a client sent, to be repeated in a refusal. */
record Sent(JsonNode json) {

    /** A number stays one. Anything that may be long is cut short. */
    @JsonValue
    Object param() {
        if (json.isContainerNode()) {
            return toString();
        }
        return json.isTextual() ? Typed.excerpt(json.textValue()) : json;
    }

    @Override
    public String toString() {
        return Typed.excerpt(Json.write(json));
    }
}
