package cubilete.http;

import cubilete.table.Code;
import cubilete.table.Refusal;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** What every request passes before it may take a thread: the rate limit, the size of its body, and room for it. */
@Singleton
class Gate {

    static final String BODY = "cubilete.body";
    static final String BUDGET = "cubilete.budget";
    static final String CLIENT = "cubilete.client";

    private static final int MAX_BODY_BYTES = 256 * 1024;
    private static final String PLACE = "cubilete.place";

    /** After CORS, so that a browser can read the refusals, and before Quarkus' own bare 413. */
    private static final int ORDER = -10;

    private final RateLimit rateLimit;
    private final Clients clients;
    private final Semaphore places;

    Gate(RateLimit rateLimit, Clients clients, @ConfigProperty(name = "cubilete.max-requests") int maxRequests) {
        this.rateLimit = rateLimit;
        this.clients = clients;
        places = new Semaphore(maxRequests);
    }

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(this::admit);
        router.errorHandler(400, http -> refuse(http, Failures.explain(400)));
    }

    /** Gives up a request's place early, as a stream does once it only waits. */
    static void leave(RoutingContext http) {
        Runnable release = http.get(PLACE);
        if (release != null) {
            release.run();
        }
    }

    private void admit(RoutingContext http) {
        var path = http.normalizedPath();
        if (path.startsWith("/q/health") || path.startsWith("/q/metrics")) {
            http.next();
            return;
        }
        try {
            var client = clients.identify(http.request());
            var budget = rateLimit.of(client);
            budget.spend(1);
            http.put(CLIENT, client).put(BUDGET, budget);
            checkQuery(http);
            readBody(http);
        } catch (Refusal refusal) {
            refuse(http, refusal);
        }
    }

    private static void checkQuery(RoutingContext http) {
        try {
            http.request().params();
        } catch (IllegalArgumentException badEscape) {
            throw Failures.explain(400);
        }
    }

    /** Reads it without a thread, and as it came: {@code curl -d} calls JSON a form. */
    private void readBody(RoutingContext http) {
        var request = http.request();
        var declared = request.getHeader("Content-Length");
        if (declared != null && Long.parseLong(declared) > MAX_BODY_BYTES) {
            throw tooLarge();
        }
        if (request.isEnded() || (declared == null && request.method().equals(HttpMethod.GET))) {
            enter(http);
            return;
        }
        if ("100-continue".equalsIgnoreCase(request.getHeader("Expect"))) {
            http.response().writeContinue();
        }
        var body = Buffer.buffer();
        request.handler(chunk -> {
            if (body.appendBuffer(chunk).length() > MAX_BODY_BYTES) {
                refuse(http, tooLarge());
            }
        });
        request.endHandler(end -> enter(http.put(BODY, body.getBytes())));
        request.resume();
    }

    /** There are fewer places than worker threads, so no request ever queues. */
    private void enter(RoutingContext http) {
        if (!places.tryAcquire()) {
            refuse(http, Code.UNAVAILABLE.because("The service is overloaded. Try again in a moment."));
            return;
        }
        var held = new AtomicBoolean(true);
        Runnable release = () -> places.release(held.getAndSet(false) ? 1 : 0);
        http.put(PLACE, release).addEndHandler(ended -> release.run());
        // The body has no type to negotiate, and a malformed one is no reason to refuse it.
        http.request().headers().remove("Content-Type");
        http.next();
    }

    /** Whatever is left of the body is thrown away, so that the client gets to read the answer. */
    private static void refuse(RoutingContext http, Refusal refusal) {
        if (!http.request().isEnded()) {
            http.request().handler(null).endHandler(null).resume();
        }
        new Problem(refusal).send(http.response());
    }

    private static Refusal tooLarge() {
        return Code.TOO_LARGE.because("A body has at most 256 KiB. Send less.");
    }
}
