package cubilete.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** A request for any replica, sent as it is written and held to no contract. */
public record RawRequest(String method, String path, Map<String, String> headers, String body, Charset charset) {

    public static RawRequest of(String method, String path, String body) {
        return new RawRequest(method, path, Map.of(), body, UTF_8);
    }

    public static RawRequest get(String path) {
        return of("GET", path, "");
    }

    /** The body may use single quotes for double. */
    public static RawRequest post(String path, String json) {
        return of("POST", path, json.replace('\'', '"'));
    }

    public RawRequest with(String header, String value) {
        var more = new TreeMap<>(headers);
        more.put(header, value);
        return new RawRequest(method, path, more, body, charset);
    }

    /** A null token sends none. */
    public RawRequest as(String token) {
        return token == null ? this : with("Authorization", "Bearer " + token);
    }

    public RawRequest keyed(String key) {
        return with("Idempotency-Key", key);
    }

    public RawRequest inText() {
        return with("Accept", "text/plain");
    }

    public RawRequest withBody(String text, Charset encoding) {
        return new RawRequest(method, path, headers, text, encoding);
    }

    /** Changes the path and the value of each header. */
    public RawRequest readdressed(UnaryOperator<String> change) {
        var changed = new TreeMap<>(headers);
        changed.replaceAll((name, value) -> change.apply(value));
        return new RawRequest(method, change.apply(path), changed, body, charset);
    }

    public HttpRequest to(Replica replica) {
        var request = HttpRequest.newBuilder(URI.create(replica.url() + path))
                .method(method, HttpRequest.BodyPublishers.ofString(body, charset));
        headers.forEach(request::header);
        return request.build();
    }

    @Override
    public String toString() {
        return method + " " + path + " " + headers + " " + body;
    }
}
