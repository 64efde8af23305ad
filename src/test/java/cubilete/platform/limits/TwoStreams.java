package cubilete.platform.limits;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Replica;
import io.vertx.core.Vertx;
import io.vertx.core.http.Http2Settings;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpVersion;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Two streams on one HTTP/2 connection, of which the first is never read. */
final class TwoStreams implements AutoCloseable {

    final String readGame;

    private final Vertx vertx = Vertx.vertx();
    private final List<String> chunks = new CopyOnWriteArrayList<>();
    private final AtomicInteger resets = new AtomicInteger();
    private final io.vertx.core.http.HttpClient client;

    TwoStreams(Replica replica, String unreadGame, String readGame) {
        this.readGame = readGame;
        client = vertx.createHttpClient(new HttpClientOptions()
                .setDefaultHost("127.0.0.1")
                .setDefaultPort(replica.port())
                .setProtocolVersion(HttpVersion.HTTP_2)
                .setHttp2ClearTextUpgrade(false)
                .setInitialSettings(new Http2Settings().setInitialWindowSize(4_096))
                // Or the unread stream would use up the window of both.
                .setHttp2ConnectionWindowSize(10_000_000));
        var unread = open(unreadGame + "/stream", HttpClientResponse::pause);
        var read = open(readGame + "/stream", response -> response.handler(chunk -> chunks.add(chunk.toString())));
        assertThat(read).isSameAs(unread);
    }

    void leaveUnread(String path) {
        open(path, HttpClientResponse::pause);
    }

    int resets() {
        return resets.get();
    }

    String read() {
        return String.join("", chunks);
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }

    private HttpConnection open(String path, Consumer<HttpClientResponse> reader) {
        return client.request(HttpMethod.GET, path)
                .compose(request -> request.send().map(response -> {
                    reader.accept(response.exceptionHandler(reset -> resets.incrementAndGet()));
                    return request.connection();
                }))
                .toCompletionStage()
                .toCompletableFuture()
                .join();
    }
}
