package cubilete.admin;

import cubilete.engine.Status;
import cubilete.game.GameTypes;
import cubilete.game.report.Outbox;
import cubilete.platform.db.NativeSql;
import cubilete.platform.db.Sample;
import cubilete.platform.db.Shards;
import cubilete.platform.job.JobRunner;
import cubilete.text.Words;
import cubilete.webhook.Webhooks;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The gauges that come from the database. They are read at intervals, so that a scrape costs no query. */
@Singleton
class StoreGauges {

    /** {@code games} is by kind and status, and the lags are in seconds. */
    private record Reading(
            Map<String, Long> games,
            long clubs,
            long size,
            double clockLag,
            double outboxLag,
            Webhooks.Backlog webhooks) {}

    @Inject
    Inventory games;

    @Inject
    Sample sample;

    @Inject
    Shards shards;

    @Inject
    Outbox outbox;

    @Inject
    Webhooks webhooks;

    @Inject
    MeterRegistry metrics;

    /** Empty while the database is away: an old figure would hide that. */
    private volatile Optional<Reading> latest = Optional.empty();

    void start(@Observes StartupEvent event, GameTypes types, JobRunner jobs) {
        for (var type : types.all()) {
            for (var status : Stream.of(Status.values()).map(Words::of).toList()) {
                gauge(
                        "cubilete.games",
                        reading -> reading.games().getOrDefault(type.name() + " " + status, 0L),
                        "game",
                        type.name(),
                        "status",
                        status);
            }
        }
        gauge("cubilete.clubs", Reading::clubs);
        gauge("cubilete.database.size.bytes", Reading::size);
        gauge("cubilete.clock.lag.seconds", Reading::clockLag);
        gauge("cubilete.outbox.lag.seconds", Reading::outboxLag);
        gauge("cubilete.webhook.lag.seconds", reading -> reading.webhooks().lagSeconds());
        gauge("cubilete.webhooks.failing", reading -> reading.webhooks().failing());
        jobs.every("The gauges", Duration.ofSeconds(10), () -> {
            latest = jobs.call("The gauges", this::read);
            return false;
        });
    }

    private Reading read() {
        long clubs =
                sample.count("clubs", "case when not deleted then 'all' end").getOrDefault("all", 0L);
        return new Reading(
                games.count(), clubs, size(), games.clockLag().toMillis() / 1e3, outbox.lag(), webhooks.backlog());
    }

    private long size() {
        var here = "select pg_database_size(current_database())";
        var ofWorkers =
                "select cast(coalesce(sum(cast(result as bigint)), 0) as bigint) from run_command_on_workers(:query) where success";
        return NativeSql.one(Long.class, here, Map.of())
                + (shards.exist() ? NativeSql.one(Long.class, ofWorkers, Map.of("query", here)) : 0);
    }

    private void gauge(String name, Function<Reading, Number> figure, String... tags) {
        Gauge.builder(name, () -> latest.map(figure).orElse(Double.NaN))
                .tags(tags)
                .register(metrics);
    }
}
