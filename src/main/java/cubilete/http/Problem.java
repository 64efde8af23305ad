package cubilete.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.json.Json;
import cubilete.table.Refusal;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.core.Response;
import java.util.Map;

/** A refusal as an RFC 9457 problem document. */
record Problem(Refusal refusal) {

    private static final String MEDIA_TYPE = "application/problem+json";

    int status() {
        return switch (refusal.code()) {
            case INVALID_REQUEST -> 400;
            case TOKEN_REQUIRED -> 401;
            case NOT_ALLOWED, DICE_NOT_ALLOWED -> 403;
            case GAME_NOT_FOUND, NOT_FOUND -> 404;
            case METHOD_NOT_ALLOWED -> 405;
            case VERSION_MISMATCH -> 412;
            case TOO_LARGE -> 413;
            case IDEMPOTENCY_KEY_REUSED -> 422;
            case TOO_MANY_REQUESTS -> 429;
            case INTERNAL_ERROR -> 500;
            case UNAVAILABLE -> 503;
            default -> 409;
        };
    }

    Response toResponse() {
        var response = Response.status(status()).entity(body());
        headers().forEach(response::header);
        return response.build();
    }

    /** For a request that never reaches a resource. */
    void send(HttpServerResponse response) {
        headers().forEach(response::putHeader);
        response.setStatusCode(status()).end(Buffer.buffer(body()));
    }

    private Map<String, String> headers() {
        return switch (status()) {
            case 401 -> Map.of("Content-Type", MEDIA_TYPE, "WWW-Authenticate", "Bearer");
            case 429, 503 -> Map.of("Content-Type", MEDIA_TYPE, "Retry-After", "1");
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
                .put("detail", refusal.detail());
        if (!refusal.faults().isEmpty()) {
            json.putPOJO("errors", refusal.faults());
        }
        return Json.write(json).getBytes(UTF_8);
    }
}
