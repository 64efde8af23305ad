package cubilete.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.RawRequest;
import cubilete.testing.Watch;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A request to one operation, as it is put together. */
final class Request {

    private final Operation operation;
    private final Map<String, String> headers = new TreeMap<>();
    private final StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
    private String path;
    private String body;

    Request(Operation operation, String id) {
        this.operation = operation;
        path = operation.path().replace("{id}", id);
    }

    void parameter(JsonNode parameter, String value) {
        var name = parameter.get("name").asText();
        switch (parameter.get("in").asText()) {
            case "path" -> path = path.replace("{" + name + "}", value);
            case "query" -> query.add(name + "=" + value);
            default -> header(name, value);
        }
    }

    void header(String name, String value) {
        headers.put(name, value);
    }

    Request body(JsonNode value) {
        return rawBody(operation.takesText() ? value.asText() : value.toString());
    }

    Request rawBody(String text) {
        body = text;
        return this;
    }

    /** The answer, checked against the contract. Empty for a stream that opened, since that has no end to wait for. */
    Optional<Exchange> send(Api api) {
        if (operation.response(200).path("content").has("text/event-stream") && opens(api)) {
            return Optional.empty();
        }
        var type = operation.takesText() ? "text/plain; charset=utf-8" : "application/json";
        return Optional.of(new Api(api.url(), headers, api.canonical())
                .send(operation.method(), path + query, type, body == null ? null : body.getBytes(UTF_8)));
    }

    RawRequest raw() {
        return new RawRequest(operation.method(), path + query, headers, body == null ? "" : body, UTF_8);
    }

    private boolean opens(Api api) {
        var namesAndValues = headers.entrySet().stream()
                .flatMap(header -> Stream.of(header.getKey(), header.getValue()))
                .toArray(String[]::new);
        try (var watch = new Watch(api.url() + path + query, namesAndValues)) {
            return watch.status() == 200;
        }
    }

    @Override
    public String toString() {
        return operation.method() + " " + path + query + " " + headers + " " + body;
    }
}
