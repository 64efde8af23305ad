package cubilete.game.service;

import cubilete.game.GameReport;
import cubilete.game.store.GameRepository;
import cubilete.game.store.IdempotencyRepository;
import cubilete.platform.CubileteConfig;
import cubilete.platform.db.JobRunner;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Deletes expired idempotency keys and, only if retention is set, idle games. Small batches keep locks short. */
@Singleton
@Startup
class RetentionJob {

    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);
    private static final int BATCH = 200;

    private final GameRepository games;
    private final IdempotencyRepository kept;
    private final GameCommitter committer;
    private final JobRunner jobs;
    private final Clock clock;
    private final Optional<Duration> retention;
    private volatile Instant nextRun = Instant.MIN;

    @Inject
    RetentionJob(
            GameRepository games,
            IdempotencyRepository kept,
            GameCommitter committer,
            JobRunner jobs,
            Clock clock,
            CubileteConfig config) {
        this(games, kept, committer, jobs, clock, config.retention());
    }

    RetentionJob(
            GameRepository games,
            IdempotencyRepository kept,
            GameCommitter committer,
            JobRunner jobs,
            Clock clock,
            Optional<Duration> retention) {
        if (retention.filter(idle -> idle.toSeconds() < 1).isPresent()) {
            throw new ConfigurationException(
                    "CUBILETE_RETENTION must be a time such as 90d. Leave it unset to keep every game.");
        }
        this.games = games;
        this.kept = kept;
        this.committer = committer;
        this.jobs = jobs;
        this.clock = clock;
        this.retention = retention;
    }

    /** Sweeps once a minute, or as often as a shorter retention needs. A backlog goes in slices, so that a stop need not wait. */
    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void run() {
        var start = clock.instant();
        jobs.run("Retention", () -> {
            while (!start.isBefore(nextRun) && clock.instant().isBefore(start.plusMillis(900))) {
                if (!sweep()) {
                    nextRun = start.plus(retention
                            .filter(age -> age.compareTo(LONGEST_PAUSE) < 0)
                            .orElse(LONGEST_PAUSE));
                }
            }
        });
    }

    /** One batch of each. Returns whether more may be waiting. */
    boolean sweep() {
        var now = clock.instant();
        var idle = retention.map(age -> games.idleSince(now.minus(age), BATCH)).orElse(List.of());
        long deleted = idle.stream()
                .filter(head -> committer.delete(head, GameReport.Happening.EXPIRED))
                .count();
        return kept.sweep(now.minus(IdempotencyKey.LIFE), BATCH) || (idle.size() == BATCH && deleted > 0);
    }
}
