package cubilete.platform.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.Resources;
import cubilete.dice.Digests;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/**
 * Serves the web client's files, ahead of every limit: one that is refused leaves a blank page. They can go uncounted
 * because all answers share one copy in memory.
 *
 * <p>Each file but the page has the hash of its content in its name, so a browser keeps it for good. The page is
 * revalidated, and names the files of this build.
 */
@Singleton
class ClientFiles {
    /** Just before {@link RateLimitFilter}. */
    private static final int ORDER = -11;

    private static final Pattern TAKES_GZIP = Pattern.compile("\\bgzip(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))");

    private record Source(String folder, String name, String type) {}

    /** Each comes after those that it names. */
    private static final List<Source> PARTS = List.of(
            new Source("icons/", "cup.svg", "image/svg+xml"),
            new Source("icons/", "cup-192.png", "image/png"),
            new Source("icons/", "cup-512.png", "image/png"),
            new Source("", "app.webmanifest", "application/manifest+json"),
            new Source("bundle/", "main.css.map", "application/json"),
            new Source("bundle/", "main.js.map", "application/json"),
            new Source("bundle/", "main.css", "text/css;charset=UTF-8"),
            new Source("bundle/", "main.js", "text/javascript;charset=UTF-8"));

    private static final Source PAGE = new Source("", "index.html", "text/html;charset=UTF-8");

    /** The hash is the same on every replica, and outlasts a restart. */
    private record File(ByteBuf plain, ByteBuf zipped, String type, String hash, String caching) {}

    private final Map<String, File> byPath = new HashMap<>();

    ClientFiles() throws IOException {
        var hashedNames = new HashMap<String, String>();
        for (var part : PARTS) {
            var file = read(part, hashedNames, "public, max-age=31536000, immutable");
            var name = part.name().replaceFirst("\\.", "-" + file.hash() + ".");
            hashedNames.put(part.name(), name);
            byPath.put("/web/" + name, file);
        }
        var page = read(PAGE, hashedNames, "no-cache");
        byPath.put("/", page);
        byPath.put("/" + PAGE.name(), page);
    }

    void install(@Observes Router router) {
        router.route()
                .method(HttpMethod.GET)
                .method(HttpMethod.HEAD)
                .order(ORDER)
                .handler(this::serve);
    }

    @SuppressWarnings("deprecation") // Vert.x has no other way to send a buffer without copying it.
    private void serve(RoutingContext http) {
        var file = byPath.get(http.normalizedPath());
        if (file == null || Connections.isClogged(http)) {
            http.next();
            return;
        }
        var request = new ApiRequest(http);
        var response = http.response()
                .putHeader("ETag", "W/\"" + file.hash() + "\"")
                .putHeader("Cache-Control", file.caching())
                .putHeader("Vary", "Accept-Encoding");
        // A proxy may have added to the tag.
        if (request.header("If-None-Match").orElse("").contains(file.hash())) {
            response.setStatusCode(304).end();
            return;
        }
        boolean zips =
                TAKES_GZIP.matcher(request.header("Accept-Encoding").orElse("")).find();
        if (zips) {
            response.putHeader("Content-Encoding", "gzip");
        }
        response.putHeader("Content-Type", file.type())
                .end(Buffer.buffer((zips ? file.zipped() : file.plain()).duplicate()));
    }

    private static File read(Source source, Map<String, String> hashedNames, String caching) throws IOException {
        // Any bytes come through this charset unchanged.
        var text = Resources.toString(
                Resources.getResource(ClientFiles.class, "/web/" + source.folder() + source.name()), ISO_8859_1);
        for (var name : hashedNames.entrySet()) {
            text = text.replaceAll("(?<=[/=\"])" + Pattern.quote(name.getKey()) + "(?![.\\w])", name.getValue());
        }
        var bytes = text.getBytes(ISO_8859_1);
        var zipped = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(zipped)) {
            gzip.write(bytes);
        }
        var hash = HexFormat.of().formatHex(Digests.sha256(bytes), 0, 8);
        return new File(shared(bytes), shared(zipped.toByteArray()), source.type(), hash, caching);
    }

    private static ByteBuf shared(byte[] bytes) {
        return Unpooled.unreleasableBuffer(Unpooled.directBuffer(bytes.length).writeBytes(bytes));
    }
}
