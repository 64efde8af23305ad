package cubilete.platform.http;

import cubilete.platform.limits.MemoryPool;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.Duration;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyWriter;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;

/**
 * Sends an answer as fast as its client reads, and no faster. Until then it counts as that client's memory. The
 * framework would copy all of it outside the heap, and keep it there for as long as the connection lasts.
 */
@Provider
@Singleton
class PayloadWriter implements ServerMessageBodyWriter<Payload> {

    private static final int CHUNK_BYTES = 64 * 1024;
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final int SLOWEST_BYTES_PER_SECOND = 256 * 1024;

    private final MemoryPool memory;

    PayloadWriter(MemoryPool memory) {
        this.memory = memory;
    }

    @Override
    public void writeResponse(Payload payload, Type type, ServerRequestContext context) {
        var http = ((ResteasyReactiveRequestContext) context).serverRequest().unwrap(RoutingContext.class);
        var body = payload.bytes();
        var lease = memory.count(
                new ApiRequest(http).budget().client(), (long) body.length + Math.min(body.length, CHUNK_BYTES));
        http.response().putHeader("Content-Length", String.valueOf(body.length));
        var sent = send(http.response(), body, 0).andThen(over -> lease.close());
        // Most answers fit in the socket's buffer, and are gone by now.
        if (!sent.isComplete()) {
            var patience = PATIENCE.plusSeconds(body.length / SLOWEST_BYTES_PER_SECOND);
            long timer = http.vertx().setTimer(patience.toMillis(), late -> {
                lease.close();
                Connections.drop(http);
            });
            sent.onComplete(over -> http.vertx().cancelTimer(timer));
        }
    }

    private static Future<Void> send(HttpServerResponse response, byte[] body, int from) {
        int to = Math.min(body.length, from + CHUNK_BYTES);
        var chunk = Buffer.buffer(to - from).appendBytes(body, from, to - from);
        try {
            return to == body.length
                    ? response.end(chunk)
                    : response.write(chunk).compose(written -> send(response, body, to));
        } catch (IllegalStateException clientHasGone) {
            return Future.failedFuture(clientHasGone);
        }
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, ResteasyReactiveResourceInfo target, MediaType media) {
        return type == Payload.class;
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return type == Payload.class;
    }

    /** The framework calls this one only if an interceptor wraps the output. */
    @Override
    public void writeTo(
            Payload payload,
            Class<?> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, Object> headers,
            OutputStream output)
            throws IOException {
        output.write(payload.bytes());
    }
}
