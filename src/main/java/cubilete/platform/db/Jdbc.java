package cubilete.platform.db;

import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Plain JDBC, for the reads that every move makes. Within a transaction it uses that one's connection. */
@Singleton
public class Jdbc {

    /** A statement failed. If the database went away, whether it took effect is unknown. */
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

    private final DataSource source;
    private final Shards shards;
    private final Transactions transactions;

    Jdbc(DataSource source, Shards shards, Transactions transactions) {
        this.source = source;
        this.shards = shards;
        this.transactions = transactions;
    }

    public static @Nullable Instant time(ResultSet row, String column) throws SQLException {
        var time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    /** Whether this thread's statement may share a batch. A batch is outside any transaction, and would fail with any one shard. */
    public boolean mayBatch() {
        return !shards.exist() && !transactions.isOpen();
    }

    /** For a query that gives at most one row for each of {@code count} keys. Its first column says for which, from 1. */
    public <T> List<Optional<T>> findEach(String query, int count, Row<T> reader, Object... values) {
        try (var connection = source.getConnection();
                var statement = connection.prepareStatement(query)) {
            for (int at = 0; at < values.length; at++) {
                statement.setObject(at + 1, values[at]);
            }
            var found = new ArrayList<>(Collections.nCopies(count, Optional.<T>empty()));
            for (var row = statement.executeQuery(); row.next(); ) {
                found.set(row.getInt(1) - 1, Optional.of(reader.read(row)));
            }
            return found;
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }
}
