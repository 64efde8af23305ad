package cubilete.platform.http;

import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.platform.ContractRoutes;
import cubilete.text.Message;
import cubilete.text.Typed;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Refuses what a request's route would ignore, or take for something else. The contract says what each route has. */
@Singleton
class RouteFilter {
    private static final int MOST_FAULTS = 10;

    /** Resources there have no version, so only an {@code If-Match} that asks for none can hold. */
    private static final Pattern UNVERSIONED = Pattern.compile("/(clubs|admin|generala/trials)");

    private static final Set<String> ANY_VERSION = Set.of("", "*");

    private final ContractRoutes routes;

    RouteFilter(ContractRoutes routes) {
        this.routes = routes;
    }

    /** After {@link AdmissionFilter}, since a client that is still sending its body would not read the refusal. */
    @ServerRequestFilter(preMatching = true, priority = Priorities.USER + 1)
    void check(RoutingContext http) {
        var method = http.request().method().name();
        if (method.equals("OPTIONS")) {
            return;
        }
        var request = new ApiRequest(http);
        var segments = ContractRoutes.segments(request.path());
        var route = routes.find(segments);
        var known = route.map(found -> found.queries().get(method));
        // An id in a variable that is not set leaves two slashes, or one at the end. Some clients then drop one.
        var sent = http.request().path();
        if (sent.indexOf("//", 1) > 0
                || (known.isEmpty()
                        && (sent.endsWith("/")
                                || route.filter(ContractRoutes.Route::isFixed).isEmpty()))) {
            requireIds(method, segments);
        }
        var found = route.orElseThrow(() -> ErrorCode.NOT_FOUND.because("service.no-route"));
        requireOnly(known.orElseThrow(() -> wrongMethod(found.methods())), request);
        if (!ANY_VERSION.contains(request.header("If-Match").orElse("").strip())
                && UNVERSIONED.matcher(found.template()).lookingAt()) {
            throw ErrorCode.VERSION_MISMATCH.because("service.no-etag");
        }
    }

    private static Refusal wrongMethod(List<String> methods) {
        return ErrorCode.METHOD_NOT_ALLOWED.because(
                methods.contains("POST") ? "service.post-it" : "service.no-method", "methods", methods);
    }

    /** Refuses a path that an id would make a route. */
    private void requireIds(String method, List<String> segments) {
        for (int at = 1; at <= segments.size(); at++) {
            var longer = new ArrayList<>(segments);
            longer.add(at, "");
            var meant = routes.find(longer).filter(route -> route.queries().containsKey(method));
            if (meant.isPresent()) {
                throw Reason.MISSING.at(
                        meant.get().segments().get(at).replaceAll("[{}]", ""),
                        "field.no-id",
                        "route",
                        meant.get().template());
            }
        }
    }

    private static void requireOnly(List<String> known, ApiRequest request) {
        var seen = new HashSet<String>();
        var faults = new LinkedHashSet<Refusal.Fault>();
        for (var parameter : request.parameters()) {
            var name = parameter.getKey();
            if (!known.contains(name)) {
                boolean hasBody = AdmissionFilter.WITH_BODY.contains(
                        request.http().request().method());
                var message = Message.of(hasBody ? "field.not-in-body" : "field.not-parameter", "names", known);
                faults.add(new Refusal.Fault(Typed.excerpt(name), Reason.UNKNOWN_FIELD, message));
            } else if (!seen.add(name)) {
                faults.add(new Refusal.Fault(name, Reason.REPEATED, Message.of("field.repeated")));
            }
        }
        if (!faults.isEmpty()) {
            throw Refusal.invalid(faults.stream().limit(MOST_FAULTS).toList());
        }
    }
}
