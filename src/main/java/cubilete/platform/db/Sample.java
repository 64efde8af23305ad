package cubilete.platform.db;

import static java.util.stream.Collectors.toMap;

import java.util.Map;

/** Counts a table's rows at a bounded cost: all of them while it is small, and then those of some pages. */
public final class Sample {

    private static final int BYTES = 16 * 1024 * 1024;

    private Sample() {}

    /** The count for each value of {@code group}, an expression of text. A null is left out. */
    public static Map<String, Long> count(Sql sql, String table, String group) {
        double share = sql.first(
                        "select least(1, ?::float / greatest(pg_relation_size(?::regclass), 1))",
                        row -> row.getDouble(1),
                        BYTES,
                        table)
                .orElseThrow();
        var counts = sql.list(
                "select name, count(*) from (select %s as name from %s tablesample system (?::real)) sample where name is not null group by 1"
                        .formatted(group, table),
                row -> Map.entry(row.getString(1), Math.round(row.getLong(2) / share)),
                100 * share);
        return counts.stream().collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
