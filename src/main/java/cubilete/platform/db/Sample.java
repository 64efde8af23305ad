package cubilete.platform.db;

import static java.util.stream.Collectors.toMap;

import jakarta.inject.Singleton;
import java.util.Map;

/** Counts a table's rows at a bounded cost: all of them while it is small, and then those of some pages. */
@Singleton
public class Sample {

    private static final int BYTES = 16 * 1024 * 1024;

    record Group(String name, long count) {}

    private final Shards shards;

    Sample(Shards shards) {
        this.shards = shards;
    }

    /** The count for each value of {@code group}, an expression of text. A null is left out. */
    public Map<String, Long> count(String table, String group) {
        var size = shards.exist() ? "citus_relation_size" : "pg_relation_size";
        long bytes = NativeSql.one(Long.class, "select %s('%s')".formatted(size, table), Map.of());
        double share = Math.min(1, (double) BYTES / Math.max(bytes, 1));
        var query =
                "select %2$s as name, count(*) from %1$s tablesample system (%3$s) where %2$s is not null group by 1";
        return NativeSql.list(Group.class, query.formatted(table, group, 100 * share), Map.of()).stream()
                .collect(toMap(Group::name, found -> Math.round(found.count() / share)));
    }
}
