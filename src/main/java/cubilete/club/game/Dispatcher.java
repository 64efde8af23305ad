package cubilete.club.game;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Lists;
import cubilete.club.Club;
import cubilete.club.Clubs;
import cubilete.game.report.Outbox;
import cubilete.platform.job.JobRunner;
import cubilete.platform.job.WorkQueue;
import cubilete.platform.json.Json;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** Has each club count the reports that wait for it. Every replica does, and leaves alone a club that another has locked. */
@Singleton
public class Dispatcher {

    private static final int GAMES_AT_ONCE = 300;

    /** Reports that gather meanwhile share one commit. */
    private static final Duration GATHER = Duration.ofMillis(150);

    /** How often an idle replica looks for reports that others have written. */
    private static final Duration POLL = Duration.ofMillis(500);

    /** A transaction costs about as much as counting this many reports. */
    private static final int OVERHEAD = 20;

    /** The games of one club that have reports, and how many those are. */
    private record Batch(UUID id, int lane, List<UUID> games, int reports, Instant since) implements WorkQueue.Task {

        static Batch of(List<Outbox.Pending> oldestFirst) {
            var oldest = oldestFirst.get(0);
            var games = oldestFirst.stream()
                    .map(Outbox.Pending::game)
                    .distinct()
                    .limit(GAMES_AT_ONCE)
                    .toList();
            return new Batch(
                    oldest.owner(),
                    oldest.lane(),
                    games,
                    Math.min(oldestFirst.size(), Outbox.MOST_TAKEN),
                    oldest.madeAt());
        }

        /** The time waited, divided by the cost. So small batches go first, and old ones rise. */
        double urgency(Instant now) {
            return (double) Duration.between(since, now).toMillis() / (OVERHEAD + reports);
        }
    }

    @Inject
    Outbox outbox;

    @Inject
    Clubs clubs;

    @Inject
    ClubFollower follower;

    @Inject
    Clock clock;

    private volatile long nextPoll = System.nanoTime();

    void start(@Observes StartupEvent event, JobRunner jobs) {
        new WorkQueue<Batch>(jobs, "Reports", 2, this::countIfFree).start(GATHER, this::look);
    }

    /** For an erasure or a deletion, which must know of the club's newest games. It waits for the club, outside any transaction. */
    public void countAll(UUID club) {
        var games = outbox.pending(club).stream()
                .map(Outbox.Pending::game)
                .distinct()
                .toList();
        Lists.partition(games, GAMES_AT_ONCE).forEach(some -> countOrPostpone(club, some, clubs::lockEvenIfDeleted));
    }

    private List<Batch> look() {
        if (!outbox.takeNews() && System.nanoTime() - nextPoll < 0) {
            return List.of();
        }
        var pending = outbox.pending();
        nextPoll = System.nanoTime() + (pending.isEmpty() ? POLL.toNanos() : 0);
        var now = clock.instant();
        return pending.stream().collect(groupingBy(Outbox.Pending::owner)).values().stream()
                .map(Batch::of)
                .sorted(Comparator.comparingDouble(batch -> -batch.urgency(now)))
                .toList();
    }

    private boolean countIfFree(Batch batch) {
        countOrPostpone(batch.id(), batch.games(), clubs::lockIfFree);
        return false;
    }

    private void countOrPostpone(UUID club, List<UUID> games, Function<UUID, Optional<Club>> lock) {
        JobRunner.together("A report", games, some -> lockAndCount(club, some, lock), outbox::postpone);
    }

    @Transactional
    void lockAndCount(UUID id, List<UUID> games, Function<UUID, Optional<Club>> lock) {
        var club = lock.apply(id);
        if (club.isPresent()) {
            follower.countReports(club.get(), games);
        } else if (clubs.findById(id) == null) {
            // A game was made just as its club was deleted. The club comes back as deleted, and is removed again with
            // that game.
            var remains = new Club(id, "", Club.Joining.ORGANISER, Json.object(), 0, clock.instant());
            remains.deleted = true;
            clubs.persist(remains);
            follower.countReports(remains, games);
        }
    }
}
