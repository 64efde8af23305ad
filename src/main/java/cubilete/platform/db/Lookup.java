package cubilete.platform.db;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds one row by its key. Those asked for together share a statement.
 *
 * @param <R> what the row means
 */
public final class Lookup<R> {
    private final Batcher<List<Object>, Optional<R>> batches;

    /** {@code query} is what follows its {@code select}. */
    public Lookup(String name, Database database, Shards shards, String query, Sql.Row<R> reader) {
        batches = new Batcher<>(name, shards, keys -> database.run(sql -> findEach(sql, query, reader, keys)));
    }

    public Optional<R> find(Object... key) {
        return batches.submit(List.of(key));
    }

    private static <R> List<Optional<R>> findEach(Sql sql, String query, Sql.Row<R> reader, List<List<Object>> keys) {
        var found = new ArrayList<>(Collections.nCopies(keys.size(), Optional.<R>empty()));
        sql.each(
                IntStream.range(0, keys.size())
                        .mapToObj(place -> "select " + place + " as place, " + query)
                        .collect(Collectors.joining(" union all ")),
                row -> Map.entry(row.getInt(1), reader.read(row)),
                row -> found.set(row.getKey(), Optional.of(row.getValue())),
                keys.stream().flatMap(List::stream).toArray());
        return found;
    }
}
