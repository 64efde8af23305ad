package cubilete.club.lifecycle;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import cubilete.club.ClubKey;
import cubilete.club.Clubs;
import cubilete.club.MemberRows;
import cubilete.club.game.Dispatcher;
import cubilete.club.game.MemberSeats;
import cubilete.club.member.Departures;
import cubilete.club.seating.Leavers;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.job.JobRunner;
import cubilete.platform.job.WorkQueue;
import cubilete.platform.limits.Budget;
import cubilete.platform.limits.Budgets;
import cubilete.platform.retry.Turns;
import io.quarkus.arc.All;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Takes an erased member out of their games, and deletes their rows, in batches. Each is one transaction, and any replica can do the
 * next. The cheap work comes first: every game is resigned, and only then is each log rewritten.
 */
@Singleton
public class MemberEraser {

    private static final int GAMES = 100;

    /** For how long the request itself goes on resigning. */
    private static final Duration AT_ONCE = Duration.ofSeconds(10);

    private final Cache<UUID, Boolean> failedLately =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(5)).build();

    @Inject
    Clubs clubs;

    @Inject
    Departures departures;

    @Inject
    MemberSeats seats;

    @Inject
    @All
    List<MemberRows> tables;

    @Inject
    Leavers leavers;

    @Inject
    Dispatcher dispatcher;

    @Inject
    Budgets budgets;

    @Inject
    JobRunner jobs;

    @Inject
    Turns turns;

    @Inject
    ComputePool compute;

    void start(@Observes StartupEvent event) {
        new WorkQueue<Departures.Due>(jobs, "Erasures", 1, due -> step(new ClubKey(due.club(), due.id())))
                .start(Duration.ofMillis(500), departures::due);
    }

    /** What should not wait. The job does it too, so nothing is lost if this fails, or many games find no place for a long request. */
    public void begin(ClubKey member, Budget budget) {
        jobs.call("An erasure", () -> {
            long start = System.nanoTime();
            try (var permit = compute.claim(ComputePool.Job.LONG_REQUEST, budget)) {
                while (turns.take(member.clubId(), () -> resignSome(member))
                        && System.nanoTime() - start < AT_ONCE.toNanos()) {
                    if (!seats.gamesOf(member, true, 1).isEmpty()) {
                        permit.take();
                    }
                }
            }
            return true;
        });
    }

    /** Returns whether it came further, and there is more. */
    private boolean step(ClubKey member) {
        return resignSome(member) || inSome(member, false) || finish(member);
    }

    private boolean resignSome(ClubKey member) {
        dispatcher.countAll(member.clubId());
        return inSome(member, true);
    }

    /** Returns whether it changed any game. One that fails holds up no other. */
    private boolean inSome(ClubKey member, boolean onlyResigns) {
        var some = seats.gamesOf(member, onlyResigns, GAMES).stream()
                .filter(game -> failedLately.getIfPresent(game) == null)
                .toList();
        var cameFurther = new AtomicBoolean();
        if (!some.isEmpty()) {
            JobRunner.together(
                    "An erasure",
                    some,
                    games -> cameFurther.set(leave(member, games, onlyResigns)),
                    game -> failedLately.put(game, true));
        }
        return cameFurther.get();
    }

    /** False if there is no such erasure: it is over, or a failover has lost it. */
    @Transactional
    boolean leave(ClubKey member, List<UUID> games, boolean onlyResigns) {
        if (clubs.lockEvenIfDeleted(member.clubId()).isEmpty() || !departures.has(member)) {
            return false;
        }
        JobRunner.forAMoment(games).forEach(game -> {
            try (var budget = budgets.ofCode()) {
                leavers.resign(game, member.id(), budget);
                if (onlyResigns) {
                    seats.markResigned(member, game);
                } else {
                    leavers.anonymise(game, member.id(), budget);
                    seats.markRenamed(member, game);
                }
            }
        });
        return true;
    }

    /** Under the club's lock, since a report that is being counted may be adding a seat. */
    @Transactional
    boolean finish(ClubKey member) {
        clubs.lockEvenIfDeleted(member.clubId());
        if (!departures.has(member)) {
            return false;
        }
        boolean hasRows = tables.stream().anyMatch(table -> table.purge(member));
        if (!hasRows && seats.gamesOf(member, false, 1).isEmpty()) {
            departures.end(member);
        }
        return hasRows;
    }
}
