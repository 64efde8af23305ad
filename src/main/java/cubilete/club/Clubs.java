package cubilete.club;

import cubilete.platform.db.NativeSql;
import cubilete.platform.job.WorkQueue;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Finds and locks clubs. One that is marked as deleted is found only where a method says so. */
@Singleton
public class Clubs implements PanacheRepositoryBase<Club, UUID> {

    /** A club that has work waiting for it. */
    public record Due(UUID id, int lane) implements WorkQueue.Task {}

    private final Clock clock;

    Clubs(Clock clock) {
        this.clock = clock;
    }

    public Club require(UUID id) {
        return live(id).orElseThrow(Club::notFound);
    }

    /** By a query: outside a transaction, {@code findById} keeps its connection until the request ends. */
    public Optional<Club> live(UUID id) {
        return find("id = ?1 and not deleted", id).singleResultOptional();
    }

    /** For a request, which counts as activity. */
    public Club lock(UUID id) {
        var club = lockEvenIfDeleted(id).filter(found -> !found.deleted).orElseThrow(Club::notFound);
        club.activeAt = clock.instant();
        return club;
    }

    public Optional<Club> lockEvenIfDeleted(UUID id) {
        return findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE);
    }

    /** For a job that has other clubs to get on with. It finds deleted ones too. */
    public Optional<Club> lockIfFree(UUID id) {
        return NativeSql.query(
                        Club.class,
                        "select * from clubs where id = :id for no key update skip locked",
                        Map.of("id", id))
                .uniqueResultOptional();
    }

    /** Newest first. */
    public Page<Club> page(Cursor after, int limit) {
        var found = find(
                        "createdAt <= ?1 and (createdAt, id) < (?1, ?2) and not deleted order by createdAt desc, id desc",
                        after.time(),
                        after.id())
                .range(0, limit);
        return Page.of(found.list(), limit, club -> Cursor.of(club.createdAt, club.id));
    }

    public List<Due> deleted() {
        return NativeSql.ofEachLane(Due.class, "id, lane", "clubs where deleted", "", Map.of());
    }
}
