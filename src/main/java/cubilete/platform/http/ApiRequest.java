package cubilete.platform.http;

import static java.util.stream.Collectors.joining;

import cubilete.platform.json.Form;
import cubilete.platform.json.Json;
import cubilete.platform.json.JsonBody;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.platform.limits.ApiKeys;
import cubilete.platform.limits.Budget;
import cubilete.text.Language;
import io.vertx.core.MultiMap;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Context;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One request, as the routes read it. */
public record ApiRequest(@Context RoutingContext http) {

    private static final Pattern TYPE_PARAMETER = Pattern.compile(";\\s*(\\w+)\\s*=\\s*[\"']?([^\"';\\s]+)");
    /** Proxies make a tag weak, or add the encoding that they gave the body: {@code W/"4"}, {@code "4-gzip"}. */
    private static final Pattern AROUND_VERSION = Pattern.compile("W/|[\"\\s]|(?<=\\d)[-;+:]{1,2}[a-zA-Z][\\w-]*");

    /** The body, which {@link AdmissionFilter} has read already. */
    public byte[] bytes() {
        return http.get(AdmissionFilter.BODY, new byte[0]);
    }

    public String text() {
        return bytes().length == 0 ? "" : BodyText.decode(bytes(), typeParameter("charset"));
    }

    public JsonBody json() {
        return new JsonBody(text());
    }

    public <T> T body(Form<T> form) {
        return form.read(json());
    }

    /** As the client sent it; empty if it sent none. */
    public String contentType() {
        return http.get(RateLimitFilter.CONTENT_TYPE, "");
    }

    /** A parameter of the {@code Content-Type}. */
    public Optional<String> typeParameter(String name) {
        return TYPE_PARAMETER
                .matcher(contentType())
                .results()
                .filter(found -> found.group(1).equalsIgnoreCase(name))
                .map(found -> found.group(2))
                .findFirst();
    }

    public String path() {
        return http.normalizedPath();
    }

    /** The path, with the parameters that bear on what the request does. */
    public String target() {
        return parameters().stream()
                .filter(parameter -> !parameter.getKey().equals("lang"))
                .map(parameter -> "&" + parameter.getKey() + "=" + parameter.getValue())
                .sorted()
                .collect(joining("", path(), ""));
    }

    /** As they were sent, but for those that begin with an underscore, which clients add to get past a cache. */
    List<Map.Entry<String, String>> parameters() {
        return http.request().query() == null
                ? List.of()
                : params().entries().stream()
                        .filter(parameter -> !parameter.getKey().startsWith("_"))
                        .toList();
    }

    public Budget budget() {
        return http.get(RateLimitFilter.BUDGET, Budget.UNLIMITED);
    }

    String apiKeyName() {
        return http.get(RateLimitFilter.API_KEY, ApiKeys.NONE);
    }

    /** Gives up the request's place early, as a stream does once it only waits. */
    public void leavePlace() {
        AdmissionFilter.leave(http);
    }

    /** Never from {@code Accept-Language}: programs that compare English replies run in Spanish browsers too. */
    public Language language() {
        return Language.of(query("lang"));
    }

    /** Empty without one. */
    public String bearerToken() {
        var authorization = header("Authorization").orElse("");
        return authorization.regionMatches(true, 0, "Bearer ", 0, 7)
                ? authorization.substring(7).strip()
                : "";
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(http.request().getHeader(name));
    }

    /** Whether {@code If-Match} lets the request act on that version. */
    public boolean accepts(int version) {
        return header("If-Match").orElse("").isEmpty() || lists("If-Match", version);
    }

    public boolean wantsText() {
        return prefers("text/plain", "application/json");
    }

    /** Whether {@code Accept} rates the one type above the other. */
    public boolean prefers(String type, String other) {
        return AcceptHeader.prefers(http.request().headers().getAll("Accept"), type, other);
    }

    public boolean alreadyHas(int version) {
        return lists("If-None-Match", version);
    }

    public String query(String name) {
        return Objects.requireNonNullElse(params().get(name), "");
    }

    /** Empty without one. */
    public <T> Optional<T> query(String name, Value<T> value) {
        return Optional.of(query(name))
                .filter(text -> !text.isEmpty())
                .map(text -> value.read(name, Json.object().textNode(text)));
    }

    public int query(String name, int byDefault, int min, int max) {
        return query(name).isEmpty() ? byDefault : number(name, query(name), min, max);
    }

    /** False without one. */
    public boolean flag(String name) {
        var text = query(name).toLowerCase(Locale.ROOT);
        return !text.isEmpty()
                && Values.FLAG.read(
                        name,
                        text.matches("true|false")
                                ? Json.parse(text)
                                : Json.object().textNode(query(name)));
    }

    /** A browser that reconnects sends the header with its first URL, so the header wins. */
    public int lastEventSeen() {
        var header = header("Last-Event-ID").orElse("");
        return header.isEmpty()
                ? query("after", 0, 0, Integer.MAX_VALUE)
                : number("Last-Event-ID", header, 0, Integer.MAX_VALUE);
    }

    /** A URL that cannot be read is refused elsewhere, and that refusal needs a language too. */
    private MultiMap params() {
        try {
            return http.request().params();
        } catch (IllegalArgumentException brokenEscape) {
            return MultiMap.caseInsensitiveMultiMap();
        }
    }

    private static int number(String name, String text, int min, int max) {
        var json = text.matches("0|[1-9]\\d{0,17}")
                ? Json.parse(text)
                : Json.object().textNode(text);
        return Values.number(min, max).read(name, json);
    }

    private boolean lists(String header, int version) {
        return Stream.of(header(header).orElse("").split(","))
                .map(tag -> AROUND_VERSION.matcher(tag).replaceAll(""))
                .anyMatch(tag -> tag.equals("*") || tag.equals(String.valueOf(version)));
    }
}
