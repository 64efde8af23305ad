package cubilete.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import cubilete.testing.RawRequest;
import cubilete.testing.Replica;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Talks to one replica, and stops it at the end. A request that gets no answer gives a reply that says so. */
final class Client implements AutoCloseable {

    final Replica replica;

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .build();
    private final List<InputStream> streams = new ArrayList<>();

    Client(Replica replica) {
        this.replica = replica;
    }

    Reply send(RawRequest request) {
        return await(http.sendAsync(request.to(replica), BodyHandlers.ofString(UTF_8)), HttpResponse::body);
    }

    /** For a stream, which has no end to wait for. One that opens is left unread until {@link #hangUp}. */
    Reply open(RawRequest request) {
        return await(http.sendAsync(request.to(replica), BodyHandlers.ofInputStream()), response -> {
            streams.add(response.body());
            try {
                return response.statusCode() == 200
                        ? ""
                        : new String(response.body().readAllBytes(), UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    void hangUp() {
        try {
            for (var stream : streams) {
                stream.close();
            }
            streams.clear();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        hangUp();
        replica.close();
    }

    private static <T> Reply await(CompletableFuture<HttpResponse<T>> sent, Function<HttpResponse<T>, String> body) {
        try {
            var response = sent.orTimeout(1, TimeUnit.MINUTES).join();
            return new Reply(response.statusCode(), response.headers().map(), body.apply(response));
        } catch (CompletionException e) {
            return new Reply(0, Map.of(), "No answer: " + e.getCause());
        }
    }
}
