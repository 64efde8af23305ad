package cubilete.platform.db;

import static java.util.stream.Collectors.toMap;

import java.util.Map;

/** Counts a table's rows at a bounded cost: all of them while it is small, and then those of some pages. */
public final class Sample {

    private static final int BYTES = 16 * 1024 * 1024;

    private Sample() {}

    /** The count for each value of {@code group}, an expression of text. A null is left out. */
    public static Map<String, Long> count(Sql sql, String table, String group) {
        long bytes = sql.number(
                sql.isSharded() ? "select citus_relation_size(?::regclass)" : "select pg_relation_size(?::regclass)",
                table);
        double share = Math.min(1, (double) BYTES / Math.max(bytes, 1));
        var counts = sql.list(
                "select %2$s, count(*) from %1$s tablesample system (%3$s) where %2$s is not null group by 1"
                        .formatted(table, group, 100 * share),
                row -> Map.entry(row.getString(1), Math.round(row.getLong(2) / share)));
        return counts.stream().collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
