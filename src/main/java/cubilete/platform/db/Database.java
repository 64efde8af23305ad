package cubilete.platform.db;

import cubilete.platform.limits.Deadlines;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;

/** Lends a connection for plain SQL, where entities would take a round trip for each row. */
@Singleton
public class Database {
    /** Set for each transaction, since a pooler keeps no session. A replica that freezes must not keep its locks. */
    private static final String BOUND_WAITS = """
            set local citus.propagate_set_commands = 'local'; set local idle_in_transaction_session_timeout = '10s';
            set local lock_timeout = '2s'; set local jit = off""";

    /** The driver bounds the wait for an answer, but not the wait to send to a server that has stopped reading. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** Within {@link #onOneServer}, when that server started. This tells it from any other, behind a pooler too. */
    private static final ThreadLocal<@Nullable Instant> SERVER = new ThreadLocal<>();

    private final DataSource source;
    private final Deadlines deadlines;
    private final Shards shards;

    Database(DataSource source, Deadlines deadlines, Shards shards) {
        this.shards = shards;
        this.source = source;
        this.deadlines = deadlines;
    }

    /** Each statement stands alone. */
    public <T> T run(Function<Sql, T> work) {
        try (var connection = source.getConnection()) {
            return work.apply(new Sql(connection, shards.exist()));
        } catch (SQLException e) {
            throw new Sql.Failure(e);
        }
    }

    /** Committed whole, or not at all. */
    public <T> T inTransaction(Function<Sql, T> work) {
        try (var connection = source.getConnection();
                var ignored = deadlines.after(
                        PATIENCE, connection.unwrap(BaseConnection.class).getQueryExecutor()::abort)) {
            connection.setAutoCommit(false);
            try {
                var sql = new Sql(connection, shards.exist());
                sql.update(BOUND_WAITS);
                requireSameServer(sql);
                T result = work.apply(sql);
                connection.commit();
                return result;
            } catch (RuntimeException | Error e) {
                connection.rollback();
                throw e;
            }
        } catch (SQLException e) {
            throw new Sql.Failure(e);
        }
    }

    /**
     * For steps of which a later one relies on an earlier. A standby that is promoted in between may lack what that one
     * read or wrote, so this thread's transactions then fail as in an outage.
     */
    public <T> T onOneServer(Supplier<T> steps) {
        if (SERVER.get() != null) {
            return steps.get();
        }
        SERVER.set(run(Database::startOfServer));
        try {
            return steps.get();
        } finally {
            SERVER.remove();
        }
    }

    private static void requireSameServer(Sql sql) {
        var first = SERVER.get();
        if (first != null && !first.equals(startOfServer(sql))) {
            throw new Sql.Failure(new SQLException("Its server changed in the middle of the work.", "40000"));
        }
    }

    private static Instant startOfServer(Sql sql) {
        return sql.first("select pg_postmaster_start_time() as start", row -> Sql.time(row, "start"))
                .orElseThrow();
    }
}
