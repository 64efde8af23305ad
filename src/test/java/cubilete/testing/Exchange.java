package cubilete.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import io.restassured.response.Response;
import java.util.List;
import java.util.stream.Stream;

/** What the service answered. */
public record Exchange(Response response) {

    public int status() {
        return response.statusCode();
    }

    public String header(String name) {
        return response.header(name);
    }

    public String text() {
        return new String(response.asByteArray(), UTF_8);
    }

    public JsonNode json() {
        return Json.parse(text());
    }

    /** The value at a JSON pointer, with single quotes for double; text as it is. */
    public String at(String pointer) {
        var value = json().at(pointer);
        return value.isContainerNode() ? value.toString().replace('"', '\'') : value.asText();
    }

    /** One field of each item of a list. */
    public List<String> each(String pointer, String field) {
        return Json.toList(json().at(pointer), item -> item.path(field).asText());
    }

    public Exchange expect(int status) {
        assertThat(status()).as(this::text).isEqualTo(status);
        return this;
    }

    /** Checks the problem document, and that its detail has those words in it. */
    public Exchange refused(int status, String code, String... mentioning) {
        expect(status);
        assertThat(header("Content-Type")).startsWith("application/problem+json");
        assertThat(at("/code")).as(this::text).isEqualTo(code);
        assertThat(at("/detail")).doesNotContain("Exception", "jackson", "cubilete.");
        Stream.of(mentioning).forEach(words -> assertThat(at("/detail")).contains(words));
        return this;
    }
}
