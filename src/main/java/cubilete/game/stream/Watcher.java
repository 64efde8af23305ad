package cubilete.game.stream;

import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** One open stream. It has at most one write under way, so a client that does not read piles nothing up. */
final class Watcher {

    private static final long HEARTBEAT_NANOS = Duration.ofSeconds(14).toNanos();
    private static final long STALL_NANOS = Duration.ofSeconds(20).toNanos();

    final CompletableFuture<Void> closed = new CompletableFuture<>();

    private final RoutingContext http;
    private volatile int lastSeq;
    private volatile boolean writing;
    private volatile long lastWrite;

    Watcher(RoutingContext http, int lastSeq) {
        this.http = http;
        this.lastSeq = lastSeq;
    }

    void open(Runnable whenReady) {
        var response = http.response();
        http.addEndHandler(ended -> closed.complete(null));
        if (response.closed()) {
            closed.complete(null);
            return;
        }
        attempt(() -> response.setChunked(true)
                .putHeader("Content-Type", "text/event-stream; charset=utf-8")
                .putHeader("Cache-Control", "no-cache")
                .putHeader("X-Accel-Buffering", "no"));
        write("retry: 1000\n\n", whenReady);
    }

    int lastSeq() {
        return lastSeq;
    }

    boolean isReady() {
        return !writing && lastWrite != 0;
    }

    void send(String frames, int upToSeq, Runnable whenReady) {
        lastSeq = upToSeq;
        write(frames, whenReady);
    }

    /** Keeps a quiet stream open, and drops a stalled one. */
    void tend(Runnable whenReady) {
        long quiet = System.nanoTime() - lastWrite;
        if (writing && quiet > STALL_NANOS) {
            drop();
        } else if (isReady() && quiet > HEARTBEAT_NANOS) {
            write(": keep-alive\n\n", whenReady);
        }
    }

    void close() {
        if (writing) {
            drop();
        } else if (!closed.isDone()) {
            attempt(() -> http.response().end());
        }
    }

    /** Vert.x's own close would wait for the client to read what is pending. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void drop() {
        ((ConnectionBase) http.request().connection()).channelHandlerContext().close();
        closed.complete(null);
    }

    private void write(String text, Runnable whenReady) {
        lastWrite = System.nanoTime();
        writing = true;
        attempt(() -> http.response().write(text).onComplete(result -> {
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
