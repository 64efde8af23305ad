package cubilete.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.json.Json;
import cubilete.service.Answer;
import jakarta.ws.rs.core.Response;

/** Successful responses. */
public final class Replies {

    static final String JSON = "application/json";
    static final String TEXT = "text/plain; charset=utf-8";

    private Replies() {}

    /** Takes a tree or a record. */
    public static Response json(Object body) {
        return Response.ok(Json.write(body).getBytes(UTF_8), JSON).build();
    }

    static Response of(Answer answer) {
        var response = Response.ok(answer.body().getBytes(UTF_8), answer.isText() ? TEXT : JSON);
        if (answer.location() != null) {
            // As a string it stays relative, which is right behind any proxy.
            response.status(Response.Status.CREATED).header("Location", answer.location());
        }
        return versioned(response, answer.version());
    }

    static Response notModified(int version) {
        return versioned(Response.notModified(), version);
    }

    private static Response versioned(Response.ResponseBuilder response, int version) {
        return response.header("ETag", "\"" + version + "\"")
                .header("Vary", "Accept")
                .header("Cache-Control", "no-cache")
                .build();
    }
}
