package cubilete.platform.stream;

import cubilete.platform.access.Caller;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Connections;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** One open stream. It has at most one write under way, so a client that does not read piles nothing up. */
final class Watcher {

    private static final long HEARTBEAT_NANOS = Duration.ofSeconds(14).toNanos();
    private static final long STALL_NANOS = Duration.ofSeconds(20).toNanos();

    final CompletableFuture<Void> closed = new CompletableFuture<>();

    final Wording wording;
    final Caller caller;

    /** That of the log's head when the caller was last found to have the right to read it. */
    volatile long accessVersion;

    private final RoutingContext http;
    private volatile LogCursor cursor;
    private volatile boolean writing;
    private volatile boolean queued;
    private volatile boolean live;
    private volatile long lastWrite;

    Watcher(ApiRequest request, long accessVersion, LogCursor cursor, Wording wording) {
        this.wording = wording;
        this.http = request.http();
        this.caller = request.caller();
        this.accessVersion = accessVersion;
        this.cursor = cursor;
    }

    static HttpServerResponse withHeaders(HttpServerResponse response) {
        return response.putHeader("Content-Type", "text/event-stream; charset=utf-8")
                .putHeader("Cache-Control", "no-cache")
                .putHeader("X-Accel-Buffering", "no");
    }

    void open(Runnable whenReady) {
        var response = http.response();
        http.addEndHandler(ended -> closed.complete(null));
        if (response.closed()) {
            closed.complete(null);
            return;
        }
        attempt(() -> withHeaders(response).setChunked(true));
        write(Buffer.buffer("retry: 1000\n\n"), whenReady);
    }

    LogCursor cursor() {
        return cursor;
    }

    boolean isReady() {
        return !queued && !writing && lastWrite != 0;
    }

    /** Whether it has been level with the log, and so is served before those who are catching up. */
    boolean isLive() {
        return live;
    }

    void goLive() {
        live = true;
    }

    /** Its next page is waiting to be read. */
    void queue() {
        live = false;
        queued = true;
    }

    void unqueue() {
        queued = false;
    }

    void send(Buffer frames, LogCursor next, Runnable whenReady) {
        cursor = next;
        if (frames.length() > 0) {
            write(frames, whenReady);
        } else {
            queued = false;
            whenReady.run();
        }
    }

    /** Keeps a quiet stream open, and drops a stalled one. */
    void tend(Runnable whenReady) {
        long quiet = System.nanoTime() - lastWrite;
        if (writing && quiet > STALL_NANOS) {
            drop();
        } else if (isReady() && quiet > HEARTBEAT_NANOS) {
            // The id spares one who follows only some events from having all the others searched again when they
            // resume.
            var place = wording.only() == null ? "" : "id: " + cursor.seq() + "\n";
            write(Buffer.buffer(": keep-alive\n" + place + "\n"), whenReady);
        }
    }

    void close() {
        if (writing) {
            drop();
        } else if (!closed.isDone()) {
            attempt(() -> http.response().end());
        }
    }

    private void drop() {
        attempt(() -> Connections.drop(http));
        closed.complete(null);
    }

    private void write(Buffer bytes, Runnable whenReady) {
        lastWrite = System.nanoTime();
        writing = true;
        queued = false;
        attempt(() -> http.response().write(bytes).onComplete(result -> {
            writing = false;
            if (result.succeeded()) {
                whenReady.run();
            } else {
                closed.complete(null);
            }
        }));
    }

    /** The client may have gone at any moment. */
    private void attempt(Runnable output) {
        try {
            output.run();
        } catch (IllegalStateException alreadyEnded) {
            closed.complete(null);
        }
    }
}
