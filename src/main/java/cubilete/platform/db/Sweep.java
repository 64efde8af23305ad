package cubilete.platform.db;

import java.time.Instant;

/** Deletes a table's oldest rows, a batch at a time. It goes by age alone, so that each shard can do its own part. */
public final class Sweep {
    private Sweep() {}

    /** Returns whether more may be waiting. */
    public static boolean before(Sql sql, String table, Instant cutoff, int batch) {
        var ages = sql.list(
                "select created_at from " + table + " where created_at < ? order by created_at limit ?",
                row -> Sql.time(row, "created_at"),
                cutoff,
                batch);
        if (!ages.isEmpty()) {
            sql.update("delete from " + table + " where created_at <= ?", ages.get(ages.size() - 1));
        }
        return ages.size() == batch;
    }
}
