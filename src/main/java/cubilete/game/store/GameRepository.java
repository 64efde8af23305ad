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

/** Finds and deletes games. {@link GameWriter} saves them. */
@Singleton
public class GameRepository implements PanacheRepositoryBase<GameRow, UUID> {

    /** How far a game has come, without its state. */
    public record Head(UUID id, int version, @Nullable Instant closesAt) {

        public boolean isClosed(Instant now) {
            return closesAt != null && !closesAt.isAfter(now);
        }
    }

    /** A game whose turn has a deadline. */
    public record Due(UUID id, String kind, Instant deadline) {}

    private final EventRepository events;
    private final IdempotencyRepository replies;

    GameRepository(EventRepository events, IdempotencyRepository replies) {
        this.events = events;
        this.replies = replies;
    }

    /** Most requests read this, so it opens no transaction. */
    @ActivateRequestContext
    public Optional<GameRow> load(UUID id) {
        var row = findByIdOptional(id);
        // A request that lost a race asks again, and must not get the session's old copy.
        getSession().clear();
        return row;
    }

    @Transactional
    public List<Head> heads(Collection<UUID> ids) {
        return getSession()
                .createNativeQuery("select id, version, closes_at from games where id = any(?1)", Head.class)
                .setParameter(1, ids.toArray(UUID[]::new))
                .list();
    }

    /** Public games with a free seat, newest first, from the one after the given creation time and id. */
    @Transactional
    public List<GameRow> listed(String kind, Instant activeSince, Instant before, UUID beforeId, int limit) {
        return find(
                        "listed and kind = ?1 and changedAt > ?2 and (createdAt, id) < (?3, ?4) order by createdAt desc, id desc",
                        kind,
                        activeSince,
                        before,
                        beforeId)
                .range(0, limit - 1)
                .list();
    }

    @Transactional
    public List<Due> due(Instant by, int limit) {
        return find("deadline <= ?1 order by deadline", by)
                .project(Due.class)
                .range(0, limit - 1)
                .list();
    }

    @Transactional
    public List<Head> idleSince(Instant cutoff, int limit) {
        return find("createdAt < ?1 and changedAt < ?1 order by createdAt", cutoff)
                .project(Head.class)
                .range(0, limit - 1)
                .list();
    }

    /** Deletes a game with all that belongs to it, unless it has moved on from that version. */
    @Transactional
    public boolean deleteAt(UUID id, int version) {
        // The game's row goes first: its lock keeps a racing move from leaving events behind.
        if (delete("id = ?1 and version = ?2", id, version) == 0) {
            return false;
        }
        events.delete("gameId", id);
        replies.delete("gameId", id);
        return true;
    }
}
