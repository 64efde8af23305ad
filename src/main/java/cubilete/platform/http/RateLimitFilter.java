package cubilete.platform.http;

import cubilete.error.Refusal;
import cubilete.platform.limits.Budgets;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;

/** The first thing that every request meets: who is calling, and whether they are within their rate. */
@Singleton
class RateLimitFilter {

    static final String BUDGET = "cubilete.budget";
    static final String CONTENT_TYPE = "cubilete.content-type";

    /** After CORS, so that a browser can read the refusals, and before Quarkus' own bare 413. */
    private static final int ORDER = -10;

    private static final Pattern PROBE = Pattern.compile("/q/(health(/(live|ready|started))?|metrics)/?");

    private final Budgets budgets;
    private final ClientAddresses clients;
    private final FrameworkAnswers frameworkAnswers;

    RateLimitFilter(Budgets budgets, ClientAddresses clients, FrameworkAnswers frameworkAnswers) {
        this.frameworkAnswers = frameworkAnswers;
        this.budgets = budgets;
        this.clients = clients;
    }

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(this::admit);
    }

    private void admit(RoutingContext http) {
        if (Connections.isClogged(http)) {
            Connections.drop(http);
            return;
        }
        var request = new ApiRequest(http);
        try {
            var budget = budgets.ofClient(clients.identify(http.request()));
            if (!PROBE.matcher(request.path()).matches()) {
                budget.spend(1);
            }
            frameworkAnswers.admit(http, budget.client());
            http.put(BUDGET, budget);
            request.header("Content-Length").map(Long::parseLong).ifPresent(Upload::checkLength);
        } catch (Refusal refusal) {
            new Problem(refusal, request.language()).send(http.response());
            return;
        }
        // Only routes see the type. The framework would take curl -d's JSON for a form, and refuse a malformed type.
        request.header("Content-Type").ifPresent(type -> http.put(CONTENT_TYPE, type));
        http.request().headers().remove("Content-Type");
        http.next();
    }
}
