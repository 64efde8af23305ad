package cubilete.platform.http;

import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.platform.ContractRoutes;
import cubilete.platform.limits.ApiKeys;
import cubilete.platform.limits.Budgets;
import cubilete.platform.limits.RequestBudget;
import cubilete.platform.observability.CallerMetrics;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;

/** The first thing that every request meets: who is calling, and whether they are within their rate. */
@Singleton
class RateLimitFilter {

    static final String BUDGET = "cubilete.budget";
    static final String API_KEY = "cubilete.api-key";
    static final String MAY_CREATE = "cubilete.may-create";
    static final String CONTENT_TYPE = "cubilete.content-type";

    /** After CORS, so that a browser can read the refusals, and before Quarkus' own bare 413. */
    private static final int ORDER = -10;

    private static final Pattern PROBE = Pattern.compile("/q/(health(/(live|ready|started))?|metrics)/?");

    private final Budgets budgets;
    private final ClientAddresses clients;
    private final FrameworkAnswers frameworkAnswers;
    private final ApiKeys keys;
    private final CallerMetrics metrics;
    private final ContractRoutes routes;

    RateLimitFilter(
            Budgets budgets,
            ClientAddresses clients,
            FrameworkAnswers frameworkAnswers,
            ApiKeys keys,
            CallerMetrics metrics,
            ContractRoutes routes) {
        this.routes = routes;
        this.keys = keys;
        this.metrics = metrics;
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
            var budget = budgetOf(request);
            if (!PROBE.matcher(request.path()).matches()) {
                budget.spend(1);
            }
            frameworkAnswers.admit(http, budget.client());
            http.put(BUDGET, budget);
            http.put(
                    MAY_CREATE,
                    !keys.areNeededToCreate() || !request.apiKeyName().equals(ApiKeys.NONE));
            request.header("Content-Length")
                    .map(Long::parseLong)
                    .ifPresent(length -> Upload.checkLength(length, http, routes));
        } catch (Refusal refusal) {
            metrics.refused(refusal, request.apiKeyName());
            new Problem(refusal, request.language()).send(http.response());
            return;
        }
        // Only routes see the type. The framework would take curl -d's JSON for a form, and refuse a malformed type.
        request.header("Content-Type").ifPresent(type -> http.put(CONTENT_TYPE, type));
        http.request().headers().remove("Content-Type");
        http.next();
    }

    /** While no key is set the header means nothing, since a gateway in front may have its own. */
    private RequestBudget budgetOf(ApiRequest request) {
        var client = clients.identify(request.http().request());
        var sent = request.header("X-API-Key").orElse("").strip();
        if (sent.isEmpty() || keys.all().isEmpty()) {
            return budgets.ofClient(client);
        }
        var key = keys.find(sent).orElse(null);
        if (key == null) {
            // It costs its address as any request does.
            budgets.ofClient(client).spend(1);
            throw ErrorCode.API_KEY_REQUIRED.because("limit.api-key-wrong");
        }
        request.http().put(API_KEY, key.name());
        metrics.asked(key.name());
        return budgets.ofKey(key, client);
    }
}
