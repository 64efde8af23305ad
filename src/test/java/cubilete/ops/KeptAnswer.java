package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.restassured.RestAssured;
import java.util.UUID;

/** A fixture's request with an idempotency key, and its answer. */
final class KeptAnswer {

    private KeptAnswer() {}

    /** A null token sends none. */
    static ObjectNode make(Api api, String token, String path, String body) {
        var request = Json.object()
                .put("key", UUID.randomUUID().toString())
                .put("token", token)
                .put("path", path)
                .put("body", body);
        return request.set("answer", send(api, request));
    }

    static void repeat(Api api, JsonNode kept) {
        assertThat(send(api, kept)).isEqualTo(kept.get("answer"));
    }

    /** Not held to the contract, since the answer is that of the release that kept it. */
    private static JsonNode send(Api api, JsonNode request) {
        var call = RestAssured.given()
                .header("Idempotency-Key", request.get("key").asText())
                .contentType("application/json")
                .body(request.get("body").asText().replace('\'', '"'));
        if (request.hasNonNull("token")) {
            call.header("Authorization", "Bearer " + request.get("token").asText());
        }
        var answer = new Exchange(call.post(api.url() + request.get("path").asText()));
        assertThat(answer.status()).as(answer::text).isIn(200, 201);
        return answer.json();
    }
}
