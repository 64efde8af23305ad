package cubilete.platform.http;

import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.platform.ContractRoutes;
import cubilete.platform.db.DatabaseErrors;
import cubilete.platform.observability.CallerMetrics;
import cubilete.platform.retry.Overtaken;
import cubilete.text.Typed;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionException;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns whatever goes wrong into a problem document. No class name or stack trace gets out. */
class ProblemMapper {

    private final ContractRoutes routes;
    private final CallerMetrics metrics;

    ProblemMapper(ContractRoutes routes, CallerMetrics metrics) {
        this.metrics = metrics;
        this.routes = routes;
    }

    @ServerExceptionMapper
    Response answer(Throwable failure, RoutingContext http) {
        var request = new ApiRequest(http);
        var refusal = explain(failure);
        metrics.refused(refusal, request.apiKeyName());
        var response = new Problem(refusal, request.language()).toResponse();
        if (refusal.code() == ErrorCode.METHOD_NOT_ALLOWED) {
            response.header("Allow", String.join(", ", routes.methodsOf(request.path())));
        }
        return response.build();
    }

    /** Development mode has a page of its own for these, unless they are claimed by name. */
    @ServerExceptionMapper
    Response answer(NotFoundException failure, RoutingContext http) {
        return answer((Throwable) failure, http);
    }

    private static Refusal explain(Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return explain(failure.getCause());
        } else if (failure instanceof Refusal refusal) {
            return refusal;
        } else if (failure instanceof Overtaken) {
            return ErrorCode.UNAVAILABLE.because("game.rewound");
        } else if (DatabaseErrors.unstorableCharacter(failure).isPresent()) {
            var character =
                    Typed.excerpt(DatabaseErrors.unstorableCharacter(failure).get());
            return Reason.BAD_CHARACTERS.at("body", "field.unstorable", "text", character, "character", character);
        } else if (failure instanceof WebApplicationException http
                && http.getResponse().getStatus() < 500) {
            return explain(http.getResponse().getStatus());
        } else if (DatabaseErrors.report("A request", failure)) {
            return ErrorCode.UNAVAILABLE.because("service.database-away");
        }
        return ErrorCode.INTERNAL_ERROR.because("service.fault");
    }

    private static Refusal explain(int status) {
        return status == 404
                ? ErrorCode.NOT_FOUND.because("service.no-route")
                : Reason.MALFORMED.at("request", "field.unreadable-request");
    }
}
