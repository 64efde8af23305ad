package cubilete.platform.http;

import cubilete.dice.Digests;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Serves the web client's files, ahead of every limit: one that is refused leaves a blank page. They can go uncounted
 * because all answers share one copy in memory.
 */
@Singleton
class ClientFiles {
    /** Just before {@link RateLimitFilter}. */
    private static final int ORDER = -11;

    private static final Pattern PATH =
            Pattern.compile("/(index\\.html|(web|webjars/preact|_static/htm)/[\\w./-]+\\.(js|css|svg))");

    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    /** The tag comes from the content, so it is the same on every replica, and outlasts a restart. */
    private record File(ByteBuf content, String type, String tag) {}

    private final Map<String, File> files = new ConcurrentHashMap<>();

    void install(@Observes Router router) {
        router.route()
                .method(HttpMethod.GET)
                .method(HttpMethod.HEAD)
                .order(ORDER)
                .handler(this::serve);
    }

    @SuppressWarnings("deprecation") // Vert.x has no other way to send a buffer without copying it.
    private void serve(RoutingContext http) {
        var path = http.normalizedPath().equals("/") ? "/index.html" : http.normalizedPath();
        var file = PATH.matcher(path).matches() ? files.computeIfAbsent(path, ClientFiles::read) : null;
        if (file == null || Connections.isClogged(http)) {
            http.next();
            return;
        }
        var response = http.response().putHeader("ETag", "\"" + file.tag() + "\"");
        // A proxy that compresses may have added to the tag.
        if (new ApiRequest(http).header("If-None-Match").orElse("").contains(file.tag())) {
            response.setStatusCode(304).end();
        } else {
            response.putHeader("Content-Type", file.type())
                    .end(Buffer.buffer(file.content().duplicate()));
        }
    }

    private static @Nullable File read(String path) {
        try (var resource = ClientFiles.class.getResourceAsStream("/META-INF/resources" + path)) {
            if (resource == null) {
                return null;
            }
            var bytes = resource.readAllBytes();
            return new File(
                    Unpooled.unreleasableBuffer(
                            Unpooled.directBuffer(bytes.length).writeBytes(bytes)),
                    TYPES.get(path.substring(path.lastIndexOf('.') + 1)) + ";charset=UTF-8",
                    HexFormat.of().formatHex(Digests.sha256(bytes), 0, 12));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
