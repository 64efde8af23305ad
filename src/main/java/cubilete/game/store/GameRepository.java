package cubilete.game.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Finds and deletes games. {@link GameWriter} saves them. No read opens a transaction, so none can leave one open. */
@Singleton
public class GameRepository implements PanacheRepositoryBase<GameRow, UUID> {

    /** How far a game has come, without its state. */
    public record Head(
            UUID id,
            int version,
            Instant changedAt,
            @Nullable Instant closesAt) {}

    /** A game whose turn has a deadline. */
    public record Due(UUID id, String kind, Instant deadline) {

        /** Comes before every real one. */
        public static final Due FIRST = new Due(new UUID(0, 0), "", Instant.EPOCH);
    }

    private final EventRepository events;
    private final IdempotencyRepository kept;

    GameRepository(EventRepository events, IdempotencyRepository kept) {
        this.events = events;
        this.kept = kept;
    }

    @ActivateRequestContext
    public Optional<GameRow> load(UUID id) {
        var row = findByIdOptional(id);
        // A request that lost a race asks again, and must not get the session's old copy.
        getSession().clear();
        return row;
    }

    @ActivateRequestContext
    public List<Head> heads(Collection<UUID> ids) {
        return getSession()
                .createNativeQuery(
                        "select id, version, changed_at, closes_at from games where id = any(?1)", Head.class)
                .setParameter(1, ids.toArray(UUID[]::new))
                .list();
    }

    /** Public games with a free seat, up to a format, newest first, from the one after the given creation time and id. */
    @ActivateRequestContext
    public List<GameRow> listed(
            String kind, int format, Instant activeSince, Instant before, UUID beforeId, int limit) {
        return find(
                        "(listed or listedLater) and kind = ?1 and format <= ?2 and changedAt > ?3 and (createdAt, id) < (?4, ?5)"
                                + " order by createdAt desc, id desc",
                        kind,
                        format,
                        activeSince,
                        before,
                        beforeId)
                .range(0, limit - 1)
                .list();
    }

    /** Games up to a format whose turns end by then, earliest first. */
    @ActivateRequestContext
    public List<Due> due(int format, Instant by, Due after, int limit) {
        return find(
                        "format <= ?1 and deadline <= ?2 and (deadline, id) > (?3, ?4) order by deadline, id",
                        format,
                        by,
                        after.deadline(),
                        after.id())
                .project(Due.class)
                .range(0, limit - 1)
                .list();
    }

    @ActivateRequestContext
    public List<Head> idleSince(Instant cutoff, int limit) {
        return find("createdAt < ?1 and changedAt < ?1 order by createdAt", cutoff)
                .project(Head.class)
                .range(0, limit - 1)
                .list();
    }

    /**
     * Deletes a game with all that belongs to it, unless it has moved on or another replica is saving it. Whatever
     * follows it gets the report.
     */
    @Transactional
    public boolean deleteAt(Head head, String report) {
        // The game's row goes first: its lock keeps a racing move from leaving events behind.
        var locked = getSession()
                .createNativeQuery(
                        "select " + GameCommit.BOUND_IDLE_TIME
                                + " from games where id = ?1 and version = ?2 and changed_at = ?3 for update skip locked",
                        String.class)
                .setParameter(1, head.id())
                .setParameter(2, head.version())
                .setParameter(3, head.changedAt())
                .list();
        if (locked.isEmpty()) {
            return false;
        }
        getSession()
                .createNativeMutationQuery("""
                        with game as (delete from games where id = ?1 returning id, version, topic)
                        insert into game_outbox (game_id, seq, topic, body)
                        select id, version + 1, topic, ?2 from game where topic is not null""")
                .setParameter(1, head.id())
                .setParameter(2, report)
                .executeUpdate();
        events.delete("gameId", head.id());
        kept.delete("gameId", head.id());
        return true;
    }
}
