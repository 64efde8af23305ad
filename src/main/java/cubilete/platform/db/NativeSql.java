package cubilete.platform.db;

import io.quarkus.hibernate.orm.panache.Panache;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.hibernate.query.NativeQuery;

/** What must be SQL, in the session that Panache is using. Values are bound by name, and columns fill a record in order. */
public final class NativeSql {

    private NativeSql() {}

    public static <T> NativeQuery<T> query(Class<T> row, String sql, Map<String, ?> values) {
        var query = Panache.getSession().createNativeQuery(sql, row);
        values.forEach(query::setParameter);
        return query;
    }

    public static <T> List<T> list(Class<T> row, String sql, Map<String, ?> values) {
        return query(row, sql, values).list();
    }

    /** For a query that always gives one row. */
    public static <T> T one(Class<T> row, String sql, Map<String, ?> values) {
        return query(row, sql, values).getSingleResult();
    }

    /**
     * The first rows of each lane, so that no backlog in one hides another's. Among equals chance decides, which keeps replicas
     * from racing for the same row, and rows that always fail from hiding the rest.
     *
     * @param from has a column {@code lane}
     * @param first what to order a lane's rows by, before chance
     */
    public static <T> List<T> ofEachLane(
            Class<T> row, String columns, String from, String first, Map<String, ?> values) {
        return list(row, """
            select %1$s from (
                select %1$s, row_number() over (partition by lane order by %3$s random()) as turn from %2$s) due
            where turn <= 500 order by turn limit 2000""".formatted(columns, from, first.isEmpty() ? "" : first + ","), values);
    }

    /** Returns how many rows it changed. */
    public static int update(String sql, Map<String, ?> values) {
        var update = Panache.getSession().createNativeMutationQuery(sql);
        values.forEach(update::setParameter);
        return update.executeUpdate();
    }

    /**
     * For a transaction that looks up thousands of rows. A plan that was kept from when a table was tiny would read all of it for
     * each, until the statistics catch up.
     */
    public static void planAfresh() {
        update("set local plan_cache_mode = force_custom_plan", Map.of());
    }

    /** One value for {@code any} or {@code unnest}. A collection would become a list of values, and a new statement for each size. */
    public static UUID[] array(Collection<UUID> ids) {
        return ids.toArray(UUID[]::new);
    }
}
