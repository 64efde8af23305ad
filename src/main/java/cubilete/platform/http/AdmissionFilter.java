package cubilete.platform.http;

import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.platform.CubileteConfig;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.UniEmitter;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/** Lets a request take a thread only once its whole body is here, and only if there is room for it. */
@Singleton
class AdmissionFilter {

    static final String BODY = "cubilete.body";
    static final int MAX_BODY_BYTES = 256 * 1024;

    private static final Set<HttpMethod> WITH_BODY = Set.of(HttpMethod.POST, HttpMethod.PATCH);
    private static final String VISIT = "cubilete.visit";

    /** Large bodies take turns, so that unfinished uploads neither fill the heap nor keep moves out. */
    private static final int SMALL_BODY_BYTES = 4 * 1024;

    private final Semaphore largeBodies = new Semaphore(64);
    private final Semaphore places;

    AdmissionFilter(CubileteConfig config) {
        places = new Semaphore(config.maxRequests());
    }

    static Refusal tooLarge() {
        return ErrorCode.TOO_LARGE.because("limit.body");
    }

    static void leave(RoutingContext http) {
        http.<Visit>get(VISIT).end();
    }

    @ServerRequestFilter(preMatching = true)
    Uni<Void> admit(RoutingContext http, ResteasyReactiveContainerRequestContext request) {
        var visit = new Visit(http);
        http.put(VISIT, visit);
        // When the work ends, not when the client hangs up: its thread would still be busy.
        request.getServerRequestContext().registerCompletionCallback(failure -> visit.end());
        return Uni.createFrom().<Void>emitter(visit::begin);
    }

    /** One request, and the room that it holds. */
    private final class Visit {
        private final RoutingContext http;
        private final Set<Semaphore> held = ConcurrentHashMap.newKeySet(2);
        private final Buffer body = Buffer.buffer();

        Visit(RoutingContext http) {
            this.http = http;
        }

        void begin(UniEmitter<? super Void> admitted) {
            var request = http.request();
            if (!WITH_BODY.contains(request.method())) {
                enter(admitted);
                return;
            }
            if ("100-continue".equalsIgnoreCase(request.getHeader("Expect"))) {
                http.response().writeContinue();
            }
            request.handler(chunk -> receive(chunk, admitted))
                    .endHandler(end -> enter(admitted))
                    .exceptionHandler(cut -> admitted.fail(Refusal.invalid("body", "field.cut-short")))
                    .resume();
        }

        void end() {
            Stream.of(places, largeBodies).filter(held::remove).forEach(Semaphore::release);
        }

        private void receive(Buffer chunk, UniEmitter<? super Void> admitted) {
            int length = body.appendBuffer(chunk).length();
            if (length > MAX_BODY_BYTES || (length > SMALL_BODY_BYTES && !take(largeBodies))) {
                // The rest is read and thrown away, so that the client gets to read the answer.
                http.request().handler(null).endHandler(null);
                admitted.fail(length > MAX_BODY_BYTES ? tooLarge() : overloaded());
            }
        }

        /** There are fewer places than worker threads, so no request ever queues. */
        private void enter(UniEmitter<? super Void> admitted) {
            if (take(places)) {
                http.put(BODY, body.getBytes());
                admitted.complete(null);
            } else {
                admitted.fail(overloaded());
            }
        }

        private boolean take(Semaphore room) {
            return held.contains(room) || (room.tryAcquire() && held.add(room));
        }

        private Refusal overloaded() {
            return ErrorCode.UNAVAILABLE.because("limit.overloaded");
        }
    }
}
