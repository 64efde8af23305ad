package cubilete.platform.db;

import io.agroal.api.AgroalPoolInterceptor;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.postgresql.core.BaseConnection;

/** Bounds every wait of every transaction, so that a replica or a database that freezes keeps nothing locked. */
@Singleton
class TransactionBounds implements AgroalPoolInterceptor {

    /** Set for each transaction, since a pooler keeps no session. */
    private static final String SETTINGS = """
            set local citus.propagate_set_commands = 'local'; set local idle_in_transaction_session_timeout = '10s';
            set local lock_timeout = '2s'; set local jit = off""";

    /** The driver bounds the wait for an answer, but not the wait to send to a server that has stopped reading. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Map<BaseConnection, Long> timers = new ConcurrentHashMap<>();
    private final Vertx vertx;

    TransactionBounds(Vertx vertx) {
        this.vertx = vertx;
    }

    /** A transaction acquires its connection once. If this fails the connection is broken, and so does what follows. */
    @Override
    public void onConnectionAcquire(Connection connection) {
        try {
            var own = connection.unwrap(BaseConnection.class);
            if (!own.getAutoCommit()) {
                timers.put(own, vertx.setTimer(PATIENCE.toMillis(), timer -> {
                    if (timers.remove(own, timer)) {
                        own.getQueryExecutor().abort();
                    }
                }));
                try (var statement = connection.createStatement()) {
                    statement.execute(SETTINGS);
                }
            }
        } catch (SQLException e) {
            DatabaseErrors.report("A transaction", e);
        }
    }

    @Override
    public void onConnectionReturn(Connection connection) {
        try {
            Optional.ofNullable(timers.remove(connection.unwrap(BaseConnection.class)))
                    .ifPresent(vertx::cancelTimer);
        } catch (SQLException e) {
            DatabaseErrors.report("A transaction", e);
        }
    }
}
