package cubilete.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.report.ValidationReport;
import com.atlassian.oai.validator.restassured.RestAssuredRequest;
import com.atlassian.oai.validator.restassured.RestAssuredResponse;
import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.RestAssured;
import io.restassured.config.HttpClientConfig;
import io.restassured.config.RestAssuredConfig;
import io.restassured.filter.Filter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.http.conn.scheme.SchemeRegistry;
import org.apache.http.impl.client.DefaultHttpClient;
import org.apache.http.impl.conn.BasicClientConnectionManager;
import org.apache.http.impl.conn.SchemeRegistryFactory;
import org.apache.http.params.BasicHttpParams;
import org.awaitility.Awaitility;

/** A client that checks every exchange against the contract. Bodies may use single quotes for double. */
@SuppressWarnings("deprecation") // REST Assured takes no later kind of HTTP client.
public record Api(String url, Map<String, String> headers, boolean canonical) {

    private static final OpenApiInteractionValidator CONTRACT = OpenApiInteractionValidator.createFor(
                    Path.of("openapi/openapi.yaml").toUri().toString())
            .build();

    private static final SchemeRegistry SCHEMES = SchemeRegistryFactory.createDefault();

    /** By default each request would set up TLS and a log, and search the class path for a version. */
    private static final RestAssuredConfig LIGHT = RestAssuredConfig.config()
            .httpClient(HttpClientConfig.httpClientConfig()
                    .httpClientFactory(() ->
                            new DefaultHttpClient(new BasicClientConnectionManager(SCHEMES), new BasicHttpParams()))
                    .setParam("http.socket.timeout", 120_000));

    static {
        // By default each wait would first sleep a tenth of a second.
        Awaitility.setDefaultPollDelay(Duration.ZERO);
        Awaitility.setDefaultPollInterval(Duration.ofMillis(40));
    }

    public static Api at(String url) {
        return new Api(url, Map.of(), true);
    }

    /** The service that a {@code @QuarkusTest} runs. */
    public static Api local() {
        return at("http://127.0.0.1:" + RestAssured.port);
    }

    /** The id that a path ends with. */
    public static String idOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public Api with(String header, String value) {
        var more = new HashMap<>(headers);
        more.put(header, value);
        return new Api(url, more, canonical);
    }

    public Api as(String token) {
        return with("Authorization", "Bearer " + token);
    }

    public Api inText() {
        return with("Accept", "text/plain");
    }

    /** For requests that the service accepts though the contract lists only their canonical spelling. */
    public Api loosely() {
        return new Api(url, headers, false);
    }

    public Exchange get(String path) {
        return send("GET", path, null, null);
    }

    public Exchange delete(String path) {
        return send("DELETE", path, null, null);
    }

    public Exchange post(String path) {
        return send("POST", path, null, null);
    }

    public Exchange post(String path, String json) {
        return send("POST", path, "application/json", json.replace('\'', '"').getBytes(UTF_8));
    }

    public Exchange patch(String path, String json) {
        return send("PATCH", path, "application/json", json.replace('\'', '"').getBytes(UTF_8));
    }

    public Exchange commands(String game, String script) {
        return send("POST", game + "/commands", "text/plain; charset=utf-8", script.getBytes(UTF_8));
    }

    /** Creates a game, and returns its path. */
    public String create(String kind, String json) {
        return post("/" + kind, json).expect(201).header("Location");
    }

    /** The whole log of the game at that path. */
    public List<JsonNode> events(String game) {
        var events = new ArrayList<JsonNode>();
        JsonNode page;
        do {
            page = get(game + "/events?limit=1000&after=" + events.size())
                    .expect(200)
                    .json();
            page.get("events").forEach(events::add);
        } while (page.get("more").asBoolean());
        return events;
    }

    public Exchange send(String method, String path, String contentType, byte[] body) {
        var request = RestAssured.given().config(LIGHT).headers(headers).filter(validation());
        if (body != null) {
            request.contentType(contentType).body(body);
        } else if (method.equals("POST")) {
            // REST Assured would call it a form.
            request.contentType(path.endsWith("/commands") ? "text/plain" : "application/json");
        }
        return new Exchange(request.request(method, url + path));
    }

    /** A refused request is meant to be wrong, so then only the answer is checked. */
    private Filter validation() {
        return (request, expected, next) -> {
            var response = next.next(request, expected);
            var asked = RestAssuredRequest.of(request);
            var answered = RestAssuredResponse.of(response);
            var report = canonical && response.statusCode() < 300
                    ? CONTRACT.validate(asked, answered)
                    : CONTRACT.validateResponse(asked.getPath(), asked.getMethod(), answered);
            assertThat(report.getMessages())
                    .as(
                            "%s %s gave %s %s",
                            request.getMethod(), asked.getPath(), response.statusCode(), response.asString())
                    .noneMatch(message -> message.getLevel() == ValidationReport.Level.ERROR);
            return response;
        };
    }
}
