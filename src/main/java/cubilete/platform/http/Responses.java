package cubilete.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.platform.json.Json;
import cubilete.platform.retry.Answer;
import cubilete.text.Language;
import cubilete.text.Message;
import jakarta.ws.rs.core.Response;
import java.util.function.Function;

/** Successful responses. */
public final class Responses {

    static final String JSON = "application/json";
    static final String TEXT = "text/plain; charset=utf-8";

    private Responses() {}

    /** Takes a tree or a record. */
    public static Response json(Object body) {
        return Response.ok(new Payload(Json.bytes(body)), JSON).build();
    }

    /** Something that is true only now, as JSON or as a sentence. */
    public static Response fleeting(ApiRequest request, Object json, Message sentence) {
        return fleeting(request, json, language -> language.say(sentence) + "\n");
    }

    /** The same, with any text. */
    public static Response fleeting(ApiRequest request, Object json, Function<Language, String> text) {
        boolean isText = request.wantsText();
        return of(new Answer(
                0, null, isText, isText ? text.apply(request.language()).getBytes(UTF_8) : Json.bytes(json)));
    }

    /** No cache may keep one that has no version. */
    public static Response of(Answer answer) {
        var response = Response.ok(new Payload(answer.body()), answer.isText() ? TEXT : JSON);
        if (answer.location() != null) {
            // As a string it stays relative, which is right behind any proxy.
            response.status(Response.Status.CREATED).header("Location", answer.location());
        }
        // Text has the same tag as JSON, so a cache that held it might give either for the other.
        return answer.version() == 0
                ? fleeting(response)
                : versioned(response, answer.version(), answer.isText() ? "no-store" : "no-cache");
    }

    public static Response csv(byte[] body, String fileName) {
        return fleeting(Response.ok(new Payload(body), "text/csv; charset=utf-8")
                .header("Content-Disposition", "attachment; filename=\"" + fileName + "\""));
    }

    public static Response notModified(int version) {
        return versioned(Response.notModified(), version, "no-cache");
    }

    private static Response versioned(Response.ResponseBuilder response, int version, String caching) {
        return response.header("ETag", "\"" + version + "\"")
                .header("Vary", "Accept")
                .header("Cache-Control", caching)
                .build();
    }

    private static Response fleeting(Response.ResponseBuilder response) {
        return response.header("Vary", "Accept")
                .header("Cache-Control", "no-store")
                .build();
    }
}
