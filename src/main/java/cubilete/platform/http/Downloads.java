package cubilete.platform.http;

import cubilete.error.Refusal;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.db.DatabaseErrors;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Sends a whole list as a file, a page at a time, so that no length fills the memory or keeps a transaction open. */
@Singleton
public class Downloads {

    private static final int ITEMS_AT_ONCE = 1_000;
    private static final long MEMORY_PER_ITEM = 8 * 1024;

    /** For the client to take one page. */
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final ComputePool compute;

    Downloads(ComputePool compute) {
        this.compute = compute;
    }

    /** It begins at the request's {@code cursor}, and is one page if that has a {@code limit}. */
    public <T> Response csv(
            ApiRequest request,
            String fileName,
            BiFunction<Optional<Cursor>, Integer, Page<T>> pages,
            Function<List<T>, byte[]> render) {
        int limit = request.query("limit", ITEMS_AT_ONCE, 1, 100);
        request.budget().hold(limit * MEMORY_PER_ITEM);
        var page = pages.apply(request.cursor(), limit);
        var first = render.apply(page.items());
        var whole = Responses.csv(first, fileName);
        if (page.next() == null
                || limit < ITEMS_AT_ONCE
                || request.http().request().method().equals(HttpMethod.HEAD)) {
            return whole;
        }
        try (var permit = compute.claim(ComputePool.Job.DOWNLOAD, request.budget())) {
            permit.take();
            var response = request.http().response().setChunked(true);
            whole.getStringHeaders().forEach(response::putHeader);
            try {
                write(response, first);
                while (page.next() != null) {
                    page = pages.apply(Cursor.parse(page.next()), limit);
                    write(response, render.apply(page.items()));
                }
                response.end();
            } catch (RuntimeException e) {
                // The status has left, so only a broken connection can say that the file is not whole.
                Connections.drop(request.http());
                if (!(e instanceof CompletionException || e instanceof Refusal)) {
                    DatabaseErrors.report("A download", e);
                }
            }
        }
        // The framework writes nothing once the answer has left.
        return Response.noContent().build();
    }

    private static void write(HttpServerResponse response, byte[] part) {
        response.write(Buffer.buffer(part))
                .toCompletionStage()
                .toCompletableFuture()
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }
}
