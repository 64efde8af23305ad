package cubilete.platform.db;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Statements on one connection. A value may be an {@link Instant}, or an array for {@code any} and {@code unnest}. */
public final class Sql {
    private static final int ROWS_AT_ONCE = 2_000;

    /** A statement failed. If the database went away, whether its transaction took effect is unknown. */
    public static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Failure(SQLException cause) {
            super(cause);
        }
    }

    /**
     * Reads the present row.
     *
     * @param <T> what it means
     */
    @FunctionalInterface
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Connection connection;

    private final boolean sharded;

    Sql(Connection connection, boolean sharded) {
        this.connection = connection;
        this.sharded = sharded;
    }

    /** As {@link Shards#exist}. */
    public boolean isSharded() {
        return sharded;
    }

    public static UUID id(ResultSet row, String column) throws SQLException {
        return row.getObject(column, UUID.class);
    }

    public static Instant time(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }

    public static @Nullable Instant timeOrNull(ResultSet row, String column) throws SQLException {
        var time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    /** A column that is an array; empty for a null. */
    public static <T> List<T> items(ResultSet row, String column, Class<T> type) throws SQLException {
        var array = row.getArray(column);
        return array == null
                ? List.of()
                : Stream.of((Object[]) array.getArray()).map(type::cast).toList();
    }

    public static UUID[] array(Collection<UUID> ids) {
        return ids.toArray(UUID[]::new);
    }

    public <T> List<T> list(String query, Row<T> row, @Nullable Object... values) {
        var rows = new ArrayList<T>();
        each(query, row, rows::add, values);
        return rows;
    }

    public <T> Optional<T> first(String query, Row<T> row, @Nullable Object... values) {
        return list(query, row, values).stream().findFirst();
    }

    /** For a query that always gives one number. A null is 0. */
    public long number(String query, @Nullable Object... values) {
        return first(query, row -> row.getLong(1), values).orElseThrow();
    }

    public boolean exists(String query, @Nullable Object... values) {
        return first(query, row -> true, values).isPresent();
    }

    /** In a transaction, only some of the rows are held at once. */
    public <T> void each(String query, Row<T> row, Consumer<T> action, @Nullable Object... values) {
        try (var statement = connection.prepareStatement(query)) {
            bind(statement, values);
            statement.setFetchSize(ROWS_AT_ONCE);
            for (var found = statement.executeQuery(); found.next(); ) {
                action.accept(row.read(found));
            }
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }

    /** Returns how many rows it changed. */
    public int update(String change, @Nullable Object... values) {
        try (var statement = connection.prepareStatement(change)) {
            bind(statement, values);
            return statement.executeUpdate();
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }

    /** Runs the statement for each item, in one round trip. Returns how many rows they changed. */
    public <T> int updateEach(String change, Collection<T> items, Function<T, @Nullable Object[]> values) {
        try (var statement = connection.prepareStatement(change)) {
            for (var item : items) {
                bind(statement, values.apply(item));
                statement.addBatch();
            }
            return IntStream.of(statement.executeBatch()).sum();
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }

    /** The values of one item of {@link #updateEach}. */
    public static @Nullable Object[] values(@Nullable Object... values) {
        return values;
    }

    private static void bind(PreparedStatement statement, @Nullable Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            var value = values[i];
            statement.setObject(i + 1, value instanceof Instant instant ? instant.atOffset(ZoneOffset.UTC) : value);
        }
    }
}
