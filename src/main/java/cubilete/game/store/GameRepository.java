package cubilete.game.store;

import cubilete.platform.db.Database;
import cubilete.platform.db.Lookup;
import cubilete.platform.db.Shards;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Finds games. {@link GameWriter} saves and deletes them. No read opens a transaction, so none can leave one open. */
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

    private final Lookup<GameRow> byId;

    GameRepository(Database database, Shards shards) {
        byId = new Lookup<>(
                "game-reader", database, shards, GameRow.COLUMNS + " from games where id = ?", GameRow::read);
    }

    public Optional<GameRow> load(UUID id) {
        return byId.find(id);
    }

    @ActivateRequestContext
    public List<Head> heads(Collection<UUID> ids) {
        return getSession()
                .createNativeQuery(
                        "select id, version, changed_at, closes_at from games where id = any(?1)", Head.class)
                .setParameter(1, ids.toArray(UUID[]::new))
                .list();
    }

    /** Public games with a free seat, newest first, from the one after the given creation time and id. */
    @ActivateRequestContext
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

    /** Games whose turns end by then, earliest first. */
    @ActivateRequestContext
    public List<Due> due(Instant by, Due after, int limit) {
        return find(
                        "deadline <= ?1 and (deadline, id) > (?2, ?3) order by deadline, id",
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
}
