package cubilete.game.store;

import static java.util.stream.Collectors.joining;

import cubilete.platform.db.Batcher;
import cubilete.platform.db.Jdbc;
import cubilete.platform.db.NativeSql;
import cubilete.platform.job.WorkQueue;
import cubilete.platform.json.Cursor;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds games. {@link GameWriter} saves and deletes them. */
@Singleton
public class GameRepository implements PanacheRepositoryBase<GameRow, UUID> {

    /** How far a game has come, without its state. */
    public record Head(
            UUID id,
            int version,
            Instant changedAt,
            @Nullable Instant closesAt) {}

    /** A game whose deadline has passed. */
    public record Due(UUID id, String kind, int lane) implements WorkQueue.Task {}

    private final Batcher<UUID, Optional<GameRow>> reads;

    GameRepository(Jdbc jdbc) {
        reads = new Batcher<>(
                "game-reader",
                jdbc,
                ids -> jdbc.findEach(
                        IntStream.rangeClosed(1, ids.size())
                                .mapToObj(place ->
                                        "select " + place + ", " + GameRow.COLUMNS + " from games where id = ?")
                                .collect(joining(" union all ")),
                        ids.size(),
                        GameRow::read,
                        ids.toArray()));
    }

    /** The read of a move. Those that arrive together share a statement. */
    public Optional<GameRow> load(UUID id) {
        return reads.submit(id);
    }

    /** The same, for the event loop. */
    public CompletableFuture<Optional<GameRow>> loadSoon(UUID id) {
        return reads.submitSoon(id);
    }

    public Optional<GameRow> lock(UUID id) {
        var found = findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE);
        // A save goes past the session, which would give this row again.
        found.ifPresent(getSession()::detach);
        return found;
    }

    @ActivateRequestContext
    public List<Head> heads(Collection<UUID> ids) {
        return NativeSql.list(
                Head.class,
                "select id, version, changed_at, closes_at from games where id = any(:ids)",
                Map.of("ids", NativeSql.array(ids)));
    }

    /** Public games with a free seat, newest first. */
    public List<GameRow> listed(String kind, Instant activeSince, Cursor after, int limit) {
        return find(
                        "listed and kind = ?1 and changedAt > ?2 and (createdAt, id) < (?3, ?4) order by createdAt desc, id desc",
                        kind,
                        activeSince,
                        after.time(),
                        after.id())
                .range(0, limit - 1)
                .list();
    }

    public List<Due> timedOut(Instant now) {
        return NativeSql.ofEachLane(
                Due.class,
                "id, kind, lane",
                "games where not awaits_computer and deadline <= :now",
                "",
                Map.of("now", now));
    }

    /** In each lane the shortest first: one that has gone on for long is likely to go on for longer. */
    public List<Due> leftToComputer(Instant now) {
        return NativeSql.ofEachLane(
                Due.class,
                "id, kind, lane",
                "games where awaits_computer and deadline <= :now",
                "version",
                Map.of("now", now));
    }

    public List<Head> idleSince(Instant cutoff, int limit) {
        return find("createdAt < ?1 and changedAt < ?1 order by createdAt", cutoff)
                .project(Head.class)
                .range(0, limit - 1)
                .list();
    }
}
