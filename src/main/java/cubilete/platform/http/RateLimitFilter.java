package cubilete.platform.http;

import cubilete.error.Refusal;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** The first thing that every request meets: who is calling, and whether they are within their rate. */
@Singleton
class RateLimitFilter {

    static final String BUDGET = "cubilete.budget";
    static final String CLIENT = "cubilete.client";
    static final String CONTENT_TYPE = "cubilete.content-type";

    /** After CORS, so that a browser can read the refusals, and before Quarkus' own bare 413. */
    private static final int ORDER = -10;

    private final RateLimit rateLimit;
    private final ClientAddresses clients;

    RateLimitFilter(RateLimit rateLimit, ClientAddresses clients) {
        this.rateLimit = rateLimit;
        this.clients = clients;
    }

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(this::admit);
    }

    private void admit(RoutingContext http) {
        var path = http.normalizedPath();
        try {
            if (!path.startsWith("/q/health") && !path.startsWith("/q/metrics")) {
                var client = clients.identify(http.request());
                var budget = rateLimit.of(client);
                budget.spend(1);
                http.put(CLIENT, client).put(BUDGET, budget);
            }
            var length = http.request().getHeader("Content-Length");
            if (length != null && Long.parseLong(length) > AdmissionFilter.MAX_BODY_BYTES) {
                throw AdmissionFilter.tooLarge();
            }
        } catch (Refusal refusal) {
            new Problem(refusal, new ApiRequest(http).language()).send(http.response());
            return;
        }
        // Only routes see the type. The framework would take curl -d's JSON for a form, and refuse a malformed type.
        new ApiRequest(http).header("Content-Type").ifPresent(type -> http.put(CONTENT_TYPE, type));
        http.request().headers().remove("Content-Type");
        http.next();
    }
}
