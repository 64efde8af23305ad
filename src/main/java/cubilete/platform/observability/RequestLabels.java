package cubilete.platform.observability;

import cubilete.platform.ContractRoutes;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.Tag;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.config.MeterFilter;
import io.micrometer.core.instrument.distribution.DistributionStatisticConfig;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Keeps what a caller wrote out of the request metrics, so that they hold no id and their number has a bound. */
@Singleton
class RequestLabels implements MeterFilter {

    private static final String REQUESTS = "http.server.requests";
    private static final Set<String> METHODS = Set.of("GET", "HEAD", "POST", "PATCH", "DELETE", "OPTIONS");
    private static final DistributionStatisticConfig BUCKETS = DistributionStatisticConfig.builder()
            .serviceLevelObjectives(DoubleStream.of(5, 10, 25, 50, 100, 250, 1_000, 5_000)
                    .map(millis -> millis * 1e6)
                    .toArray())
            .build();

    private final ContractRoutes routes;

    RequestLabels(ContractRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Meter.Id map(Meter.Id id) {
        if (!id.getName().equals(REQUESTS)) {
            return id;
        }
        var bounded = id.replaceTags(id.getTags().stream().map(this::bound).toList());
        // Hanging up is how a client ends a stream.
        return "RESET".equals(id.getTag("status"))
                        && String.valueOf(bounded.getTag("uri")).endsWith("/stream")
                ? bounded.withTags(Tags.of("status", "200", "outcome", "SUCCESS"))
                : bounded;
    }

    @Override
    public DistributionStatisticConfig configure(Meter.Id id, DistributionStatisticConfig config) {
        return id.getName().equals(REQUESTS) ? BUCKETS.merge(config) : config;
    }

    private Tag bound(Tag tag) {
        return switch (tag.getKey()) {
            case "uri" -> Tag.of("uri", routes.of(tag.getValue()));
            case "method" -> METHODS.contains(tag.getValue()) ? tag : Tag.of("method", "other");
            default -> tag;
        };
    }
}
