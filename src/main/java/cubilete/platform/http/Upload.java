package cubilete.platform.http;

import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.platform.ContractRoutes;
import cubilete.platform.limits.SharedPool;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/** A body on its way in. It holds no thread, counts as it grows, and has a deadline. All of it runs on one event loop. */
final class Upload {

    private static final int USUAL_MAX_BYTES = 256 * 1024;

    /** An ordinary move is smaller, and needs no room in the pool. */
    static final int SMALL_BYTES = 4 * 1024;

    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Pattern COMPRESSION = Pattern.compile("(?i)\\b(gzip|deflate|br|zstd|compress)\\b");

    private final RoutingContext http;
    private final SharedPool.Lease room;
    private final ContractRoutes routes;
    private final CompletableFuture<byte[]> whole = new CompletableFuture<>();
    private Buffer received = Buffer.buffer();

    Upload(RoutingContext http, SharedPool.Lease room, ContractRoutes routes) {
        this.http = http;
        this.routes = routes;
        this.room = room;
    }

    static void checkLength(long bytes, RoutingContext http, ContractRoutes routes) {
        if (bytes <= USUAL_MAX_BYTES) {
            return;
        }
        int max = Math.max(USUAL_MAX_BYTES, routes.maxBytesOf(http.normalizedPath()));
        if (bytes > max) {
            throw ErrorCode.TOO_LARGE.because("limit.body", "max", max / 1024);
        }
    }

    CompletableFuture<byte[]> read() {
        var request = http.request();
        if ("100-continue".equalsIgnoreCase(request.getHeader("Expect"))) {
            http.response().writeContinue();
        }
        long timer = http.vertx().setTimer(PATIENCE.toMillis(), late -> giveUp());
        request.handler(this::receive)
                .endHandler(end -> {
                    http.vertx().cancelTimer(timer);
                    finish();
                })
                .exceptionHandler(cut -> {
                    http.vertx().cancelTimer(timer);
                    refuse(Reason.MALFORMED.at("body", "field.cut-short"));
                })
                .resume();
        return whole;
    }

    /** After a refusal the rest is read and thrown away, so that the client gets to read the answer. */
    private void receive(Buffer chunk) {
        if (whole.isDone()) {
            return;
        }
        try {
            int length = received.appendBuffer(chunk).length();
            checkLength(length, http, routes);
            if (length > SMALL_BYTES) {
                room.growTo(length);
            }
        } catch (Refusal refusal) {
            refuse(refusal);
        }
    }

    private void finish() {
        var body = received.getBytes();
        if (isCompressed(body)) {
            refuse(ErrorCode.UNSUPPORTED_MEDIA_TYPE.because("service.compressed"));
        } else {
            forget();
            whole.complete(body);
        }
    }

    private boolean isCompressed(byte[] body) {
        var coding = Objects.requireNonNullElse(http.request().getHeader("Content-Encoding"), "");
        return body.length > 1 && (COMPRESSION.matcher(coding).find() || (body[0] == 0x1F && body[1] == (byte) 0x8B));
    }

    private void giveUp() {
        refuse(ErrorCode.UNAVAILABLE.because("limit.upload-time", "seconds", PATIENCE.toSeconds()));
        // The answer has a moment to leave first.
        http.vertx().setTimer(1_000, later -> Connections.drop(http));
    }

    private void refuse(Refusal refusal) {
        forget();
        whole.completeExceptionally(refusal);
    }

    private void forget() {
        received = Buffer.buffer(0);
        room.close();
    }
}
