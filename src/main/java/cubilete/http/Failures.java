package cubilete.http;

import cubilete.store.Outage;
import cubilete.table.Code;
import cubilete.table.Refusal;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionException;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns whatever goes wrong into a problem document. No class name or stack trace gets out. */
class Failures {

    @ServerExceptionMapper
    Response answer(Throwable failure) {
        return new Problem(explain(failure)).toResponse();
    }

    /** Development mode has a page of its own for these, unless they are claimed by name. */
    @ServerExceptionMapper
    Response answer(NotFoundException failure) {
        return answer((Throwable) failure);
    }

    private static Refusal explain(Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return explain(failure.getCause());
        } else if (failure instanceof Refusal refusal) {
            return refusal;
        } else if (failure instanceof WebApplicationException http
                && http.getResponse().getStatus() < 500) {
            return explain(http.getResponse().getStatus());
        } else if (Outage.report("A request", failure)) {
            return Code.UNAVAILABLE.because(
                    "The database is not answering. Try again in a moment, with the same"
                            + " Idempotency-Key if you sent one; without one, read the game first to see whether the move was stored.");
        }
        return Code.INTERNAL_ERROR.because("The service has a fault, and has logged it. Please report it.");
    }

    private static Refusal explain(int status) {
        return switch (status) {
            case 404 -> Code.NOT_FOUND.because("There is no such route. /q/swagger-ui lists them all.");
            case 405 ->
                Code.METHOD_NOT_ALLOWED.because(
                        "This route does not take that method. Moves are POST, which is curl -X POST when there is no body.");
            default -> Refusal.invalid("request", "has a URL or a header that cannot be read. Check them");
        };
    }
}
