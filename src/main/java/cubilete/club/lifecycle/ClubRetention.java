package cubilete.club.lifecycle;

import cubilete.club.Clubs;
import cubilete.club.log.ClubLog;
import cubilete.platform.db.NativeSql;
import cubilete.platform.job.Retention;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;

/** If retention is set, deletes idle clubs, and trims the logs of the others. */
@Singleton
class ClubRetention {

    private static final int BATCH = 200;

    /** They have no game left, not even one that they have yet to hear of. */
    private static final String IDLE = """
            select id from clubs where created_at < :cutoff and active_at < :cutoff and not deleted
            and not exists (select from club_games where club_id = clubs.id)
            and id not in (select topic from game_outbox) limit :limit""";

    private static final String UNTRIMMED = """
            select id from clubs where created_at < :cutoff and coalesce(trimmed_to, created_at) < :cutoff and not deleted
            order by coalesce(trimmed_to, created_at) limit :limit""";

    @Inject
    Clubs clubs;

    @Inject
    ClubLog log;

    void start(@Observes StartupEvent event, Retention retention) {
        retention.sweep(Duration.ofSeconds(10), this::sweep);
    }

    /** One batch of each. Returns whether more may be waiting. */
    boolean sweep(Instant cutoff) {
        var values = Map.of("cutoff", cutoff, "limit", BATCH);
        long deleted = NativeSql.list(UUID.class, IDLE, values).stream()
                .filter(club -> deleteIfIdle(club, cutoff))
                .count();
        long unfinished = NativeSql.list(UUID.class, UNTRIMMED, values).stream()
                .filter(club -> trim(club, cutoff))
                .count();
        return deleted == BATCH || unfinished > 0;
    }

    @Transactional
    boolean deleteIfIdle(UUID id, Instant cutoff) {
        var idle = clubs.lockIfFree(id).filter(club -> club.activeAt.isBefore(cutoff));
        idle.ifPresent(club -> club.deleted = true);
        return idle.isPresent();
    }

    /** It waits for the lock, which the busiest club may seldom leave free. */
    @Transactional
    boolean trim(UUID id, Instant cutoff) {
        return clubs.lockEvenIfDeleted(id)
                .filter(club -> log.trim(club, cutoff))
                .isPresent();
    }
}
