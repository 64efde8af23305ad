package cubilete.club;

import cubilete.platform.db.NativeSql;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.persistence.Table;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * One of a club's tables. Each is keyed by the club first, and each query names the club, so that Citus sends it to one shard.
 *
 * @param <E> the entity
 * @param <K> its key
 */
public abstract class ClubRows<E, K> implements PanacheRepositoryBase<E, K> {

    private final Class<E> entity;
    private final String table;

    protected ClubRows(Class<E> entity) {
        this.entity = entity;
        table = entity.getAnnotation(Table.class).name();
    }

    /** Deletes some of a deleted club's rows. Returns whether more may be left. */
    public boolean purge(UUID club, int limit) {
        return purge(table, "", Map.of("club", club, "limit", limit)) == limit;
    }

    /**
     * The rows that have one of these ids in that column. It looks each id up by itself: the statistics may say that a club
     * has few rows, and a plan for {@code in} would then read all those of a large one.
     */
    protected List<E> withAny(UUID club, String column, Collection<UUID> ids) {
        return ids.isEmpty()
                ? List.of()
                : NativeSql.list(
                        entity,
                        eachOf(
                                "select * from %s where club_id = :club and %s = wanted.id".formatted(table, column),
                                "ids"),
                        Map.of("club", club, "ids", NativeSql.array(ids)));
    }

    /** The rows that a query gives for each {@code wanted.id} in the array of that name. */
    protected static String eachOf(String query, String array) {
        return "select found.* from unnest(cast(:%s as uuid[])) as wanted(id), lateral (%s offset 0) found"
                .formatted(array, query);
    }

    /** Deletes at most {@code :limit} of the rows of {@code :club} that meet a further condition. Returns how many. */
    protected static int purge(String table, String condition, Map<String, ?> values) {
        return NativeSql.update(
                "delete from %1$s where club_id = :club and ctid = any(array(select ctid from %1$s where club_id = :club %2$s limit :limit))"
                        .formatted(table, condition),
                values);
    }
}
