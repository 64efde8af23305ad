package cubilete.platform.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Api;
import cubilete.testing.Replica;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** One address behind a trusted proxy. Its answers may have megabytes, so nothing parses them unasked. */
record Caller(Replica replica, String address) {

    private static final AtomicInteger COUNT = new AtomicInteger();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** With the default limits, and a proxy on loopback. */
    static Map<String, String> environment(DatabaseCredentials database) {
        var environment = Replica.environment(database);
        environment.putAll(Map.of("CUBILETE_RATE_LIMIT", "100", "CUBILETE_TRUSTED_PROXIES", "127.0.0.1"));
        return environment;
    }

    static Caller stranger(Replica replica) {
        return new Caller(replica, "2001:db8:" + Integer.toHexString(COUNT.incrementAndGet()) + "::1");
    }

    Api api() {
        return replica.api().with("X-Forwarded-For", address);
    }

    HttpResponse<byte[]> get(String path) {
        return send(request(path));
    }

    /** {@code headers} are names and values in turn. */
    HttpResponse<byte[]> post(String path, String body, String... headers) {
        var request = request(path).POST(HttpRequest.BodyPublishers.ofString(body));
        return send(headers.length == 0 ? request : request.headers(headers));
    }

    HttpResponse<byte[]> require(String path, String body) {
        var answer = post(path, body);
        assertThat(answer.statusCode())
                .as(() -> new String(answer.body(), UTF_8))
                .isIn(200, 201);
        return answer;
    }

    String create(String path, String body) {
        return require(path, body).headers().firstValue("Location").orElseThrow();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(replica.url() + path)).header("X-Forwarded-For", address);
    }

    private static HttpResponse<byte[]> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .join();
    }
}
