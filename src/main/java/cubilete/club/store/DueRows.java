package cubilete.club.store;

import cubilete.platform.db.Sql;
import java.util.ArrayList;
import java.util.List;

/** Shares out among replicas the rows of a club's table that have a {@code due_at}. */
public final class DueRows {
    /** Other replicas may be claiming the first of them. */
    private static final int SPARE = 20;

    private static final String CLAIM = """
            update %1$s set %2$s where club_id = ? and id = (
              select id from %1$s where club_id = ? and id = ? and due_at <= now() for no key update skip locked)
            returning *""";

    private DueRows() {}

    /**
     * Claims those that have been due the longest, each by its key, since no lock can be taken across shards.
     *
     * @param lease assignments that put the row's {@code due_at} off
     */
    public static <T> List<T> claim(Sql sql, String table, String lease, int limit, Sql.Row<T> reader) {
        var due = sql.list(
                "select club_id, id from " + table + " where due_at <= now() order by due_at limit ?",
                row -> Sql.values(Sql.id(row, "club_id"), Sql.id(row, "club_id"), Sql.id(row, "id")),
                limit + SPARE);
        var claimed = new ArrayList<T>();
        for (int i = 0; i < due.size() && claimed.size() < limit; i++) {
            claimed.addAll(sql.list(CLAIM.formatted(table, lease), reader, due.get(i)));
        }
        return claimed;
    }
}
