package cubilete.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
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
    private final Optional<Staged.Club> club;
    private String path;
    private String type;
    private String body;

    Request(Operation operation, Staged staged) {
        this.operation = operation;
        club = staged.club();
        path = operation.path().replace("{id}", staged.id()).replace("{club}", staged.clubId());
        club.ifPresent(known -> path = path.replace("{tournament}", known.tournament())
                .replace("{webhook}", known.webhook())
                .replace("{result}", "sent"));
        type = operation.takesText() ? "text/plain; charset=utf-8" : "application/json";
    }

    void member(String idOrName) {
        path = path.replace("{member}", idOrName);
    }

    Request withLastIdUnknown() {
        path = path.replaceFirst("[\\p{XDigit}-]{36}(?=[^-]*$)", Staged.NO_ID);
        return this;
    }

    Request token(String token) {
        return header("Authorization", "Bearer " + token);
    }

    void parameter(JsonNode parameter, String value) {
        var name = parameter.get("name").asText();
        switch (parameter.get("in").asText()) {
            case "path" -> path = path.replace("{" + name + "}", value);
            case "query" -> query.add(name + "=" + value.replaceAll("[{}]", ""));
            default -> header(name, value);
        }
    }

    Request header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    Request body(JsonNode value) {
        return rawBody(operation.takesText() ? value.asText() : inClub(value).toString());
    }

    Request csv(String text) {
        type = "text/csv; charset=utf-8";
        return rawBody(text);
    }

    /** An empty object if it has none. */
    String bodyText() {
        return body == null ? "{}" : body;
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
        return Optional.of(new Api(api.url(), headers, api.canonical())
                .send(operation.method(), path + query, type, body == null ? null : body.getBytes(UTF_8)));
    }

    /** No example or sample can guess a club's id, a code or an allowed URL. A value of the wrong type stays wrong. */
    private JsonNode inClub(JsonNode value) {
        if (club.isEmpty() || !(value.<JsonNode>deepCopy() instanceof ObjectNode object)) {
            return value;
        }
        if (operation.hasField("club")
                && (!object.has("club") || object.get("club").isTextual())) {
            object.put("club", club.get().id());
        }
        if (object.path("code").isTextual()) {
            object.put("code", club.get().code());
        }
        // Whatever it names becomes a path of the tests' own receiver.
        if (object.path("url").isTextual() && !object.get("url").asText().isEmpty()) {
            object.put("url", TournamentScene.RECEIVER + "/" + object.get("url").asText());
        }
        return object;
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
