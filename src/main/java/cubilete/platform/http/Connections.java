package cubilete.platform.http;

import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http2.Http2ConnectionHandler;
import io.netty.handler.codec.http2.Http2Error;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.RoutingContext;

/** What has to be done below Vert.x's own interface. */
public final class Connections {

    /** Beyond what the kernel has taken. */
    private static final int MAX_UNREAD_BYTES = 256 * 1024;

    private Connections() {}

    /** Gives up on one exchange, without waiting for its client to read. In HTTP/2 the others on its connection go on. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static void drop(RoutingContext http) {
        var channel = channelOf(http);
        if (http.request().version() != HttpVersion.HTTP_2) {
            channel.close();
            return;
        }
        // Vert.x will not reset a stream whose answer has been handed over, though none of it may have left.
        var http2 = channel.pipeline().get(Http2ConnectionHandler.class);
        int stream = http.request().streamId();
        if (http2 != null) {
            channel.executor().execute(() -> {
                if (http2.connection().stream(stream) != null) {
                    http2.resetStream(channel, stream, Http2Error.CANCEL.code(), channel.newPromise());
                    channel.flush();
                }
            });
        }
    }

    /** Whether the client sends request after request down one connection, and reads no answer. */
    static boolean isClogged(RoutingContext http) {
        return http.request().version() != HttpVersion.HTTP_2
                && channelOf(http).channel().bytesBeforeWritable() > MAX_UNREAD_BYTES;
    }

    private static ChannelHandlerContext channelOf(RoutingContext http) {
        return ((ConnectionBase) http.request().connection()).channelHandlerContext();
    }
}
