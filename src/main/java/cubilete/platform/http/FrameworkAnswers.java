package cubilete.platform.http;

import cubilete.platform.ContractRoutes;
import cubilete.platform.limits.MemoryPool;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Duration;

/**
 * Bounds the answers that are not ours to write: Swagger UI, the contract and metrics. Over HTTP/2 a client can leave any
 * number unread, and nothing tells when one has left, so each counts as its client's memory until its deadline.
 */
@Singleton
class FrameworkAnswers {

    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** Those under /q are made whole in memory; a file is read as it is sent. */
    private static final long GENERATED_BYTES = 128 * 1024;

    private static final long FILE_BYTES = 16 * 1024;

    private final ContractRoutes routes;
    private final MemoryPool memory;

    FrameworkAnswers(ContractRoutes routes, MemoryPool memory) {
        this.routes = routes;
        this.memory = memory;
    }

    void admit(RoutingContext http, String client) {
        var path = http.normalizedPath();
        if (http.request().version() == HttpVersion.HTTP_2
                && routes.methodsOf(path).isEmpty()
                && !path.startsWith("/q/health")) {
            var lease = memory.take(client, path.startsWith("/q/") ? GENERATED_BYTES : FILE_BYTES);
            http.vertx().setTimer(PATIENCE.toMillis(), late -> {
                lease.close();
                Connections.drop(http);
            });
        }
    }
}
