package cubilete.http;

import cubilete.json.Form;
import cubilete.json.Json;
import cubilete.json.Values;
import cubilete.service.Caller;
import cubilete.service.RetryKey;
import cubilete.work.Budget;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Context;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One request, as the routes read it. */
public record Call(@Context RoutingContext http) {

    private static final Pattern AROUND_VERSION = Pattern.compile("W/|[\"\\s]");

    /** The body, which {@link Admission} has read already. */
    public byte[] bytes() {
        return http.get(Admission.BODY, new byte[0]);
    }

    public <T> T body(Form<T> form) {
        return form.read(bytes());
    }

    public Budget budget() {
        return http.get(Gate.BUDGET, Budget.UNLIMITED);
    }

    public Caller caller() {
        var authorization = header("Authorization");
        var token = authorization.regionMatches(true, 0, "Bearer ", 0, 7)
                ? authorization.substring(7).strip()
                : "";
        var key = http.request().getHeader("Idempotency-Key");
        var retryKey = key == null ? null : new RetryKey(key, token, http.normalizedPath(), bytes());
        IntPredicate acceptsVersion = version -> header("If-Match").isEmpty() || lists("If-Match", version);
        return new Caller(token, retryKey, acceptsVersion, wantsText(), budget());
    }

    boolean wantsText() {
        return prefers("text/plain", "application/json");
    }

    /** Whether {@code Accept} names the one type, and rates it above the other. */
    public boolean prefers(String type, String other) {
        for (var accepted : http.parsedHeaders().accept()) {
            var range = accepted.value().strip().toLowerCase(Locale.ROOT);
            if (accepted.weight() > 0 && (covers(range, type) || covers(range, other) || range.equals("*/*"))) {
                return covers(range, type);
            }
        }
        return false;
    }

    boolean alreadyHas(int version) {
        return lists("If-None-Match", version);
    }

    String query(String name) {
        return http.request().getParam(name, "");
    }

    int query(String name, int byDefault, int min, int max) {
        return query(name).isEmpty() ? byDefault : number(name, query(name), min, max);
    }

    /** A browser that reconnects sends the header with its first URL, so the header wins. */
    int lastEventSeen() {
        var header = header("Last-Event-ID");
        return header.isEmpty()
                ? query("after", 0, 0, Integer.MAX_VALUE)
                : number("Last-Event-ID", header, 0, Integer.MAX_VALUE);
    }

    private static boolean covers(String range, String type) {
        return range.equals(type) || range.equals(type.substring(0, type.indexOf('/')) + "/*");
    }

    private static int number(String name, String text, int min, int max) {
        var json = text.matches("0|[1-9]\\d{0,17}")
                ? Json.parse(text)
                : Json.object().textNode(text);
        return Values.number(min, max).read(name, json);
    }

    private boolean lists(String header, int version) {
        return Stream.of(header(header).split(","))
                .map(tag -> AROUND_VERSION.matcher(tag).replaceAll(""))
                .anyMatch(tag -> tag.equals("*") || tag.equals(String.valueOf(version)));
    }

    private String header(String name) {
        return Objects.requireNonNullElse(http.request().getHeader(name), "");
    }
}
