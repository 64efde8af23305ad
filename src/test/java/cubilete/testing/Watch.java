package cubilete.testing;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A client of a game's stream. */
public final class Watch implements AutoCloseable {

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final HttpResponse<Stream<String>> response;
    private final Thread reader;

    /** {@code headers} are names and values in turn. */
    public Watch(String url, String... headers) {
        var request = HttpRequest.newBuilder(URI.create(url)).header("Accept", "text/event-stream");
        if (headers.length > 0) {
            request.headers(headers);
        }
        response = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofLines())
                .join();
        // Taken here, since the watch may be closed before the thread runs.
        var body = response.body().iterator();
        reader = new Thread(() -> read(body));
        reader.setDaemon(true);
        reader.start();
    }

    public int status() {
        return response.statusCode();
    }

    public List<String> lines() {
        return List.copyOf(lines);
    }

    public List<Integer> ids() {
        return field("id: ").map(Integer::valueOf).toList();
    }

    public List<JsonNode> events() {
        return field("data: ").map(Json::parse).toList();
    }

    public Watch awaitEvents(int count) {
        await().atMost(Duration.ofSeconds(30)).until(() -> field("data: ").count() >= count);
        return this;
    }

    public Watch awaitEnd() {
        await().atMost(Duration.ofSeconds(30)).until(() -> !reader.isAlive());
        return this;
    }

    @Override
    public void close() {
        response.body().close();
    }

    private Stream<String> field(String prefix) {
        return lines.stream().filter(line -> line.startsWith(prefix)).map(line -> line.substring(prefix.length()));
    }

    private void read(Iterator<String> body) {
        try {
            body.forEachRemaining(lines::add);
        } catch (UncheckedIOException cut) {
            lines.add("(cut)");
        }
    }
}
