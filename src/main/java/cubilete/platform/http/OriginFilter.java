package cubilete.platform.http;

import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.stream.Stream;

/** Comes before Quarkus' CORS filter, and makes up for two things that it does not know. */
@Singleton
class OriginFilter {

    private static final int ORDER = -1_000;

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(OriginFilter::filter);
    }

    private static void filter(RoutingContext http) {
        if (isOwnPage(http.request())) {
            http.request().headers().remove("Origin");
        }
        // Every answer, since a cache must not hand one that was made for no origin to a page that has one.
        http.addHeadersEndHandler(ending -> {
            var vary = new ArrayList<>(http.response().headers().getAll("Vary"));
            vary.add("Origin");
            http.response().putHeader("Vary", String.join(", ", vary));
        });
        http.next();
    }

    /** Behind a proxy that ends TLS, the web client's origin is not the one that the service sees itself at. */
    private static boolean isOwnPage(HttpServerRequest request) {
        var origin = request.getHeader("Origin");
        if (origin == null) {
            return false;
        }
        // No page can set this header, and it holds even where the proxy rewrites Host.
        return "same-origin".equals(request.getHeader("Sec-Fetch-Site"))
                || Stream.of(request.getHeader("Host"), request.getHeader("X-Forwarded-Host"))
                        .anyMatch(host -> host != null && origin.equalsIgnoreCase("https://" + host));
    }
}
