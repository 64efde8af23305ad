package cubilete.http;

import cubilete.table.Refusal;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** The first thing that every request meets: who is calling, and whether they are within their rate. */
@Singleton
class Gate {

    static final String BUDGET = "cubilete.budget";
    static final String CLIENT = "cubilete.client";

    /** After CORS, so that a browser can read the refusals, and before Quarkus' own bare 413. */
    private static final int ORDER = -10;

    private final RateLimit rateLimit;
    private final Clients clients;

    Gate(RateLimit rateLimit, Clients clients) {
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
            if (length != null && Long.parseLong(length) > Admission.MAX_BODY_BYTES) {
                throw Admission.tooLarge();
            }
        } catch (Refusal refusal) {
            new Problem(refusal).send(http.response());
            return;
        }
        // Bodies are read as they came: curl -d calls JSON a form, and a malformed type is no reason to refuse one.
        http.request().headers().remove("Content-Type");
        http.next();
    }
}
