package cubilete.platform.http;

import cubilete.error.Refusal;
import cubilete.platform.json.Json;
import cubilete.text.Language;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.core.Response;
import java.util.Map;

/** A refusal as an RFC 9457 problem document. */
record Problem(Refusal refusal, Language language) {

    private static final String MEDIA_TYPE = "application/problem+json";

    private int status() {
        return refusal.code().status();
    }

    Response.ResponseBuilder toResponse() {
        var response = Response.status(status()).entity(new Payload(body()));
        headers().forEach(response::header);
        return response;
    }

    /** For a request that never reaches a resource. */
    void send(HttpServerResponse response) {
        headers().forEach(response::putHeader);
        response.setStatusCode(status()).end(Buffer.buffer(body()));
    }

    private Map<String, String> headers() {
        return switch (status()) {
            case 401 -> Map.of("Content-Type", MEDIA_TYPE, "WWW-Authenticate", "Bearer");
            case 429, 503 -> Map.of("Content-Type", MEDIA_TYPE, "Retry-After", String.valueOf(refusal.retrySeconds()));
            default -> Map.of("Content-Type", MEDIA_TYPE);
        };
    }

    private byte[] body() {
        var code = refusal.code().word();
        var json = Json.object()
                .put("type", "urn:cubilete:problem:" + code)
                .put(
                        "title",
                        Character.toUpperCase(code.charAt(0))
                                + code.substring(1).replace('-', ' '))
                .put("status", status())
                .put("code", code)
                .put("detail", language.say(refusal.detail()))
                .putPOJO("params", refusal.faults().isEmpty() ? refusal.detail().params() : Map.of());
        for (var fault : refusal.faults()) {
            json.withArrayProperty("errors")
                    .addObject()
                    .put("field", fault.field())
                    .put("message", language.say(fault.message()))
                    .put("reason", fault.reason().word())
                    .putPOJO("params", fault.message().params());
        }
        return Json.bytes(json);
    }
}
