package cubilete.club.service;

import cubilete.club.store.ClubGameRows;
import cubilete.club.store.ClubRows;
import cubilete.club.store.DepartureRows;
import cubilete.club.store.ReplyRows;
import cubilete.game.GameReport;
import cubilete.game.codec.ReportCodec;
import cubilete.game.service.ClubGames;
import cubilete.game.service.IdempotencyKey;
import cubilete.platform.CubileteConfig;
import cubilete.platform.db.Database;
import cubilete.platform.db.JobRunner;
import cubilete.platform.db.Sql;
import cubilete.platform.outbox.Dispatcher;
import cubilete.platform.outbox.Notice;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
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
    private final ClubFollower follower;
    private final ClubGames games;
    private final JobRunner jobs;
    private final Clock clock;
    private final Optional<Duration> retention;
    private volatile Instant nextSweep = Instant.MIN;

    ClubUpkeepJob(
            Database database,
            MemberEraser eraser,
            ClubRemover remover,
            ClubFollower follower,
            ClubGames games,
            JobRunner jobs,
            Clock clock,
            CubileteConfig config) {
        this.database = database;
        this.eraser = eraser;
        this.remover = remover;
        this.follower = follower;
        this.games = games;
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
        int others = retention
                .map(now::minus)
                .map(cutoff -> Math.max(
                        expireUnreported(cutoff.minus(LONGEST_PAUSE)),
                        database.inTransaction(sql -> ClubRows.markIdle(sql, cutoff, BATCH))))
                .orElse(0);
        return moreAnswers || others == BATCH;
    }

    /** The retention of release 1.0.0 deletes a club's game too, and tells nobody. */
    private int expireUnreported(Instant cutoff) {
        var gone = database.run(sql -> ClubGameRows.idleSince(sql, cutoff, BATCH)).stream()
                .filter(game -> !games.exists(game.gameId()))
                .toList();
        var report = ReportCodec.write(
                GameReport.ofGone(GameReport.Happening.EXPIRED, clock.instant().truncatedTo(ChronoUnit.MILLIS)));
        for (var game : gone) {
            if (!database.run(sql -> Dispatcher.isWaiting(sql, game.gameId()))) {
                follower.follow(
                        game.club(), List.of(new Notice(game.gameId(), Integer.MAX_VALUE, game.club(), report)));
            }
        }
        return gone.size();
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
