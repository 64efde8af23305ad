package cubilete.platform.http;

import cubilete.error.ErrorCode;
import cubilete.platform.ContractRoutes;
import cubilete.platform.CubileteConfig;
import cubilete.platform.limits.RequestBudget;
import cubilete.platform.limits.SharedPool;
import io.quarkus.runtime.ShutdownEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/** Lets a request take a thread only once its whole body is here, and only if there is room for it. */
@Singleton
class AdmissionFilter {

    static final String BODY = "cubilete.body";

    private static final String PLACE = "cubilete.place";
    static final Set<HttpMethod> WITH_BODY = Set.of(HttpMethod.POST, HttpMethod.PATCH);
    private static final int UPLOAD_BYTES = 16 * 1024 * 1024;

    /** A body of nothing but brackets or line breaks grows this much when it is parsed. */
    private static final int PARSED_SIZE = 40;

    /** So few places are not worth sharing out. */
    private static final int LEAST_SHARE = 32;

    private static final Duration LAST_REQUESTS = Duration.ofSeconds(5);

    private final SharedPool uploads = new SharedPool(UPLOAD_BYTES, UPLOAD_BYTES / 4);

    /** There are fewer places than worker threads, so no request ever queues. */
    private final SharedPool places;

    private final ContractRoutes routes;
    private volatile boolean stopping;

    AdmissionFilter(CubileteConfig config, ContractRoutes routes) {
        this.routes = routes;
        places = new SharedPool(config.maxRequests(), Math.max(LEAST_SHARE, config.maxRequests() * 3 / 4));
    }

    static void leave(RoutingContext http) {
        http.<SharedPool.Lease>get(PLACE).close();
    }

    @ServerRequestFilter(preMatching = true)
    Uni<Void> admit(RoutingContext http, ResteasyReactiveContainerRequestContext request) {
        RequestBudget budget = http.get(RateLimitFilter.BUDGET);
        var place = places.lease(budget.client());
        http.put(PLACE, place);
        // When the work ends, not when the client hangs up: its thread would still be busy.
        request.getServerRequestContext().registerCompletionCallback(failure -> {
            place.close();
            budget.close();
        });
        var body = WITH_BODY.contains(http.request().method())
                ? new Upload(http, uploads.lease(budget.client()), routes).read()
                : CompletableFuture.completedFuture(new byte[0]);
        return Uni.createFrom()
                .completionStage(body)
                .invoke(bytes -> {
                    place.growTo(1);
                    if (stopping) {
                        throw ErrorCode.UNAVAILABLE.because("limit.stopping");
                    }
                    budget.hold(1L + (long) bytes.length * PARSED_SIZE);
                    http.put(BODY, bytes);
                })
                .replaceWithVoid();
    }

    /** Quarkus closes the database once no request is under way, though open connections still bring more. */
    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        stopping = true;
        long start = System.nanoTime();
        while (places.used() > 0 && System.nanoTime() - start < LAST_REQUESTS.toNanos()) {
            Thread.sleep(10);
        }
    }
}
