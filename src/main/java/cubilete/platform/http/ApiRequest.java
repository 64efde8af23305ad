package cubilete.platform.http;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import cubilete.error.ErrorCode;
import cubilete.platform.access.Caller;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Form;
import cubilete.platform.json.Json;
import cubilete.platform.json.JsonBody;
import cubilete.platform.json.Presentation;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.platform.limits.ApiKeys;
import cubilete.platform.limits.Budget;
import cubilete.platform.limits.RequestBudget;
import cubilete.platform.retry.IdempotencyKey;
import cubilete.text.Language;
import io.vertx.core.MultiMap;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.common.util.MediaTypeHelper;

/** One request, as the routes read it. */
public record ApiRequest(@Context RoutingContext http) {

    private static final String CALLER = "cubilete.caller";
    private static final Pattern TYPE_PARAMETER = Pattern.compile(";\\s*(\\w+)\\s*=\\s*[\"']?([^\"';\\s]+)");
    /** Proxies make a tag weak, or add the encoding that they gave the body: {@code W/"4"}, {@code "4-gzip"}. */
    private static final Pattern AROUND_VERSION = Pattern.compile("W/|[\"\\s]|(?<=\\d)[-;+:]{1,2}[a-zA-Z][\\w-]*");

    /** The body, which {@link AdmissionFilter} has read already. */
    public byte[] bytes() {
        return http.get(AdmissionFilter.BODY, new byte[0]);
    }

    /** Whether the body is no larger than an ordinary move's. */
    public boolean isSmall() {
        return bytes().length <= Upload.SMALL_BYTES;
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
    private String target() {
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

    public Caller caller() {
        return (Caller)
                http.data().computeIfAbsent(CALLER, first -> Caller.client(bearerToken(), this::accepts, budget()));
    }

    /** For a route that has checked the operator's token, which goes no further. */
    public void comesFromOperator() {
        http.put(CALLER, Caller.operator(budget()));
    }

    public Optional<IdempotencyKey> key() {
        return header("Idempotency-Key").map(sent -> new IdempotencyKey(sent, bearerToken(), target(), bytes()));
    }

    /** Refuses a caller who may not create a club, or a game outside one. */
    public void requireCreator() {
        if (!http.<Boolean>get(RateLimitFilter.MAY_CREATE)) {
            throw ErrorCode.API_KEY_REQUIRED.because("limit.api-key-needed");
        }
    }

    /** Pays for a place on the public list. */
    public void payForListing() {
        http.<RequestBudget>get(RateLimitFilter.BUDGET).payForListing();
    }

    String apiKeyName() {
        return http.get(RateLimitFilter.API_KEY, ApiKeys.NONE);
    }

    /** Whether it comes from one of the service's own pages, over HTTPS. A proxy may have ended that. */
    public boolean isFromSecurePage() {
        return http.get(OriginFilter.OWN_PAGE, "").startsWith("https:");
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
    private boolean accepts(int version) {
        return header("If-Match").orElse("").isEmpty() || lists("If-Match", version);
    }

    public Presentation presentation() {
        return new Presentation(wantsText(), language());
    }

    public boolean wantsText() {
        return choose(MediaType.APPLICATION_JSON_TYPE, MediaType.TEXT_PLAIN_TYPE)
                .equals(MediaType.TEXT_PLAIN_TYPE);
    }

    /** The type that {@code Accept} rates highest. It is the first if that names none of them, or cannot be read. */
    public MediaType choose(MediaType... offered) {
        try {
            return header("Accept")
                    .map(accept -> MediaTypeHelper.getBestMatch(
                            new ArrayList<>(MediaTypeHelper.parseHeader(accept)), Lists.newArrayList(offered)))
                    .orElse(offered[0]);
        } catch (IllegalArgumentException malformed) {
            return offered[0];
        }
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
        return query(name).isEmpty() ? byDefault : Values.number(min, max).read(name, number(query(name)));
    }

    /** Empty for a list's first page. */
    public Optional<Cursor> cursor() {
        return Cursor.parse(query("cursor"));
    }

    /** How many items a page is to have. It sets aside the memory for them. */
    public int limit(long memoryPerItem) {
        int limit = query("limit", 20, 1, 100);
        budget().hold(limit * memoryPerItem);
        return limit;
    }

    /** The same, for items that are small. */
    public int limit() {
        return limit(0);
    }

    /** False without one. One with no value is refused, since a bare {@code ?dryRun} must not store anything. */
    public boolean flag(String name) {
        var text = query(name).toLowerCase(Locale.ROOT);
        return params().contains(name)
                && Values.FLAG.read(
                        name,
                        text.matches("true|false")
                                ? Json.parse(text)
                                : Json.object().textNode(query(name)));
    }

    /** A browser that reconnects sends the header with its first URL, so the header wins. */
    public long lastEventSeen() {
        return header("Last-Event-ID")
                .filter(text -> !text.isEmpty())
                .map(text -> Values.SEQ.read("Last-Event-ID", number(text)))
                .orElseGet(this::after);
    }

    /** The event after which a log is wanted. */
    public long after() {
        return query("after").isEmpty() ? 0 : Values.SEQ.read("after", number(query("after")));
    }

    /** A URL that cannot be read is refused elsewhere, and that refusal needs a language too. */
    private MultiMap params() {
        try {
            return http.request().params();
        } catch (IllegalArgumentException brokenEscape) {
            return MultiMap.caseInsensitiveMultiMap();
        }
    }

    private static JsonNode number(String text) {
        return text.matches("0|[1-9]\\d{0,17}")
                ? Json.parse(text)
                : Json.object().textNode(text);
    }

    private boolean lists(String header, int version) {
        return Stream.of(header(header).orElse("").split(","))
                .map(tag -> AROUND_VERSION.matcher(tag).replaceAll(""))
                .anyMatch(tag -> tag.equals("*") || tag.equals(String.valueOf(version)));
    }
}
