package cubilete.platform.http;

import cubilete.platform.json.Json;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** Successful responses. */
public final class Responses {

    static final String JSON = "application/json";
    static final String TEXT = "text/plain; charset=utf-8";

    private Responses() {}

    /** Takes a tree or a record. */
    public static Response json(Object body) {
        return Response.ok(new Payload(Json.bytes(body)), JSON).build();
    }

    /** Something that has a version, and a {@code location} if it was just created. */
    public static Response versioned(byte[] body, boolean isText, int version, @Nullable String location) {
        var response = Response.ok(new Payload(body), isText ? TEXT : JSON);
        if (location != null) {
            // As a string it stays relative, which is right behind any proxy.
            response.status(Response.Status.CREATED).header("Location", location);
        }
        return versioned(response, version);
    }

    public static Response notModified(int version) {
        return versioned(Response.notModified(), version);
    }

    private static Response versioned(Response.ResponseBuilder response, int version) {
        return response.header("ETag", "\"" + version + "\"")
                .header("Vary", "Accept")
                .header("Cache-Control", "no-cache")
                .build();
    }
}
