package cubilete.platform.observability;

import static io.opentelemetry.semconv.UrlAttributes.URL_PATH;
import static io.opentelemetry.semconv.UrlAttributes.URL_QUERY;

import cubilete.platform.ContractRoutes;
import io.opentelemetry.context.Context;
import io.opentelemetry.sdk.trace.ReadWriteSpan;
import io.opentelemetry.sdk.trace.ReadableSpan;
import io.opentelemetry.sdk.trace.SpanProcessor;
import jakarta.inject.Singleton;

/** Puts the route in the place of a span's path, and hides its query: the lobby's cursor holds an id too. */
@Singleton
class SpanPaths implements SpanProcessor {

    private final ContractRoutes routes;

    SpanPaths(ContractRoutes routes) {
        this.routes = routes;
    }

    @Override
    public void onStart(Context parent, ReadWriteSpan span) {
        var path = span.getAttribute(URL_PATH);
        if (path != null) {
            span.setAttribute(URL_PATH, routes.of(path));
        }
        if (span.getAttribute(URL_QUERY) != null) {
            span.setAttribute(URL_QUERY, "REDACTED");
        }
    }

    @Override
    public boolean isStartRequired() {
        return true;
    }

    @Override
    public void onEnd(ReadableSpan span) {}

    @Override
    public boolean isEndRequired() {
        return false;
    }
}
