package cubilete.http;

import cubilete.table.Code;
import cubilete.table.Refusal;
import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Lets a request take a thread only once its whole body is here, and only if there is room for it. */
@Singleton
class Admission {

    static final String BODY = "cubilete.body";
    static final int MAX_BODY_BYTES = 256 * 1024;

    private static final String PLACE = "cubilete.place";

    private final Semaphore places;

    Admission(@ConfigProperty(name = "cubilete.max-requests") int maxRequests) {
        places = new Semaphore(maxRequests);
    }

    static Refusal tooLarge() {
        return Code.TOO_LARGE.because("A body has at most 256 KiB. Send less.");
    }

    /** Gives up a request's place early, as a stream does once it only waits. */
    static void leave(RoutingContext http) {
        http.<Runnable>get(PLACE).run();
    }

    @ServerRequestFilter(preMatching = true)
    Uni<Void> admit(RoutingContext http) {
        var body = http.request().method().equals(HttpMethod.POST)
                ? readBody(http)
                : Uni.createFrom().voidItem();
        return body.invoke(() -> enter(http));
    }

    private static Uni<Void> readBody(RoutingContext http) {
        var request = http.request();
        if ("100-continue".equalsIgnoreCase(request.getHeader("Expect"))) {
            http.response().writeContinue();
        }
        var body = Buffer.buffer();
        return Uni.createFrom()
                .emitter(done -> request.handler(chunk -> {
                            // The rest is read and thrown away, so that the client gets to read the answer.
                            if (body.length() <= MAX_BODY_BYTES
                                    && body.appendBuffer(chunk).length() > MAX_BODY_BYTES) {
                                done.fail(tooLarge());
                            }
                        })
                        .endHandler(end -> {
                            http.put(BODY, body.getBytes());
                            done.complete(null);
                        })
                        .exceptionHandler(cut -> done.fail(Refusal.invalid("body", "was cut short. Send it again")))
                        .resume());
    }

    /** There are fewer places than worker threads, so no request ever queues. */
    private void enter(RoutingContext http) {
        if (!places.tryAcquire()) {
            throw Code.UNAVAILABLE.because("The service is overloaded. Try again in a moment.");
        }
        var held = new AtomicBoolean(true);
        Runnable release = () -> places.release(held.getAndSet(false) ? 1 : 0);
        http.put(PLACE, release).addEndHandler(ended -> release.run());
        if (http.response().closed()) {
            release.run();
        }
    }
}
