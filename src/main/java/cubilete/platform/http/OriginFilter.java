package cubilete.platform.http;

import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.platform.CubileteConfig;
import cubilete.text.Typed;
import io.netty.util.NetUtil;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Says which pages may call. Quarkus' CORS filter comes next, and only writes the headers for those that pass. */
@Singleton
class OriginFilter {
    /** Where a request keeps its origin, if that is the service's own. The header is then removed. */
    static final String OWN_PAGE = "cubilete.own-page";

    private static final int ORDER = -1_000;

    private static final Pattern LOOPBACK =
            Pattern.compile("https?://(([\\w-]+\\.)*localhost|127(\\.\\d+){3}|\\[::1])(:\\d+)?");
    private static final Pattern INSIDE = Pattern.compile("/(admin|q/health|q/metrics).*");

    /** Empty for those on this machine. */
    private final Optional<List<String>> allowed;

    private final boolean listensOnLoopback;

    OriginFilter(CubileteConfig config, @ConfigProperty(name = "quarkus.http.host") String host) {
        allowed = config.corsOrigins()
                .map(origins -> origins.stream()
                        .map(origin -> origin.strip().toLowerCase(Locale.ROOT).replaceFirst("/$", ""))
                        .toList());
        listensOnLoopback =
                host.equals("::1") || LOOPBACK.matcher("http://" + host).matches();
    }

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(this::filter);
    }

    private void filter(RoutingContext http) {
        // Every answer, since a cache must not hand one that was made for no origin to a page that has one.
        http.addHeadersEndHandler(ending -> {
            var vary = new ArrayList<>(http.response().headers().getAll("Vary"));
            vary.add("Origin");
            http.response().putHeader("Vary", String.join(", ", vary));
        });
        if (isOwnPage(http.request())) {
            http.put(OWN_PAGE, http.request().getHeader("Origin"));
            http.request().headers().remove("Origin");
        }
        var origin = Optional.ofNullable(http.request().getHeader("Origin"));
        var stranger =
                origin.or(() -> borrowedName(http.request())).filter(page -> !mayCall(page.toLowerCase(Locale.ROOT)));
        if (stranger.isPresent()) {
            refuse(
                    http,
                    ErrorCode.NOT_ALLOWED.because("service.other-origin", "origin", Typed.excerpt(stranger.get())));
        } else if (origin.isPresent() && INSIDE.matcher(http.normalizedPath()).matches()) {
            refuse(http, ErrorCode.NOT_ALLOWED.because("service.own-origin-only"));
        } else {
            http.next();
        }
    }

    private boolean mayCall(String origin) {
        return allowed.map(origins -> origins.contains("*") || origins.contains(origin))
                .orElseGet(() -> LOOPBACK.matcher(origin).matches());
    }

    /**
     * A site can point its own name at 127.0.0.1, and the browser then takes this service for part of that site. Such a
     * request names the site with this very port, where one through a proxy names the proxy's port.
     */
    private Optional<String> borrowedName(HttpServerRequest request) {
        var host = request.authority();
        if (!listensOnLoopback
                || host == null
                || host.port() != request.localAddress().port()
                || host.host().equals("localhost")
                || NetUtil.createByteArrayFromIpAddressString(host.host()) != null) {
            return Optional.empty();
        }
        return Optional.of("http://" + host.host() + ":" + host.port())
                .filter(LOOPBACK.asMatchPredicate().negate());
    }

    /** Behind a proxy that ends TLS, the web client's origin is not the one that the service sees itself at. */
    private static boolean isOwnPage(HttpServerRequest request) {
        var origin = request.getHeader("Origin");
        if (origin == null) {
            return false;
        }
        // No page can set this header, and it holds even where the proxy rewrites Host.
        var site = request.getHeader("Sec-Fetch-Site");
        if (site != null) {
            return site.equals("same-origin");
        }
        return Stream.of(request.getHeader("Host"), request.getHeader("X-Forwarded-Host"))
                .anyMatch(host -> host != null
                        && (origin.equalsIgnoreCase("https://" + host) || origin.equalsIgnoreCase("http://" + host)));
    }

    private static void refuse(RoutingContext http, Refusal refusal) {
        new Problem(refusal, new ApiRequest(http).language()).send(http.response());
    }
}
