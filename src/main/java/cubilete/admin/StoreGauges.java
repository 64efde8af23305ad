package cubilete.admin;

import cubilete.club.store.ClubRows;
import cubilete.engine.Status;
import cubilete.game.service.GameInventory;
import cubilete.game.service.GameTypes;
import cubilete.platform.db.Database;
import cubilete.platform.db.JobRunner;
import cubilete.platform.db.Sql;
import cubilete.platform.outbox.Dispatcher;
import cubilete.text.Words;
import cubilete.webhook.store.WebhookRows;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The gauges that come from the database. They are read at intervals, so that a scrape costs no query. */
@Singleton
@Startup
class StoreGauges {

    /** {@code games} is by kind and status, and the lags are in seconds. */
    private record Reading(
            Map<String, Long> games,
            long clubs,
            long size,
            double clockLag,
            double outboxLag,
            WebhookRows.Backlog webhooks) {}

    private final Database database;
    private final GameInventory games;
    private final JobRunner jobs;
    private final MeterRegistry metrics;

    /** Empty while the database is away: an old figure would hide that. */
    private volatile Optional<Reading> latest = Optional.empty();

    StoreGauges(Database database, GameInventory games, GameTypes types, JobRunner jobs, MeterRegistry metrics) {
        this.database = database;
        this.games = games;
        this.jobs = jobs;
        this.metrics = metrics;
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
    }

    @Scheduled(every = "10s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void read() {
        latest = jobs.call(
                "The gauges",
                () -> new Reading(
                        games.count(),
                        database.run(ClubRows::count),
                        database.run(StoreGauges::size),
                        games.clockLag().toMillis() / 1e3,
                        database.run(Dispatcher::lag),
                        database.run(WebhookRows::backlog)));
    }

    private static long size(Sql sql) {
        var here = "select pg_database_size(current_database())";
        var ofWorkers = "select sum(result::bigint) from run_command_on_workers(?) where success";
        return sql.number(here) + (sql.isSharded() ? sql.number(ofWorkers, here) : 0);
    }

    private void gauge(String name, Function<Reading, Number> figure, String... tags) {
        Gauge.builder(name, () -> latest.map(figure).orElse(Double.NaN))
                .tags(tags)
                .register(metrics);
    }
}
