package cubilete.club.service;

import cubilete.club.store.ClubRows;
import cubilete.club.store.DepartureRows;
import cubilete.club.store.ReplyRows;
import cubilete.game.service.IdempotencyKey;
import cubilete.platform.CubileteConfig;
import cubilete.platform.db.Database;
import cubilete.platform.db.JobRunner;
import cubilete.platform.db.Sql;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Carries on erasures and deletions, sweeps kept answers and, only if retention is set, deletes idle clubs. */
@Singleton
class ClubUpkeepJob {
    private static final int BATCH = 200;
    private static final int AT_ONCE = 10;
    private static final Duration SLICE = Duration.ofMillis(900);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);

    private final Database database;
    private final MemberEraser eraser;
    private final ClubRemover remover;
    private final JobRunner jobs;
    private final Clock clock;
    private final Optional<Duration> retention;
    private volatile Instant nextSweep = Instant.MIN;

    ClubUpkeepJob(
            Database database,
            MemberEraser eraser,
            ClubRemover remover,
            JobRunner jobs,
            Clock clock,
            CubileteConfig config) {
        this.database = database;
        this.eraser = eraser;
        this.remover = remover;
        this.jobs = jobs;
        this.clock = clock;
        retention = config.retention();
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void erase() {
        carryOn("An erasure", sql -> DepartureRows.some(sql, AT_ONCE), eraser::step);
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void remove() {
        carryOn("A club's deletion", sql -> ClubRows.deleted(sql, AT_ONCE), remover::step);
    }

    /** Every few seconds, or as often as a backlog or a shorter retention needs. */
    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void retain() {
        var now = clock.instant();
        jobs.run("Retention", () -> {
            if (!now.isBefore(nextSweep) && !sweep(now)) {
                nextSweep = now.plus(retention
                        .filter(age -> age.compareTo(LONGEST_PAUSE) < 0)
                        .orElse(LONGEST_PAUSE));
            }
        });
    }

    /** One batch of each. Returns whether more may be waiting. */
    private boolean sweep(Instant now) {
        boolean moreAnswers =
                database.inTransaction(sql -> ReplyRows.sweep(sql, now.minus(IdempotencyKey.LIFE), 10 * BATCH));
        int idle = retention
                .map(age -> database.inTransaction(sql -> ClubRows.markIdle(sql, now.minus(age), BATCH)))
                .orElse(0);
        return moreAnswers || idle == BATCH;
    }

    /** A backlog goes in slices, so that a stop need not wait. */
    private <T> void carryOn(String name, Function<Sql, List<T>> pending, Predicate<T> step) {
        var end = clock.instant().plus(SLICE);
        boolean cameFurther = true;
        while (cameFurther && clock.instant().isBefore(end)) {
            cameFurther = false;
            for (var each : jobs.call(name, () -> database.run(pending)).orElse(List.of())) {
                cameFurther |= clock.instant().isBefore(end)
                        && jobs.call(name, () -> step.test(each)).orElse(false);
            }
        }
    }
}
