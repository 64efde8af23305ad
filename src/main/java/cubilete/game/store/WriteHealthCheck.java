package cubilete.game.store;

import cubilete.platform.db.DatabaseErrors;
import cubilete.platform.db.Sessions;
import cubilete.platform.db.Shards;
import io.agroal.api.AgroalDataSource;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** A replica is ready only if its database takes writes: one that answers may still be a standby, or full. */
@Readiness
@Singleton
class WriteHealthCheck implements HealthCheck {

    /** Enough rows to need new pages. It is rolled back. */
    private static final String TRIAL = """
            set local idle_in_transaction_session_timeout = '10s';
            insert into games (id, kind, version, seed, rules, state, listed, created_at, changed_at)
            select gen_random_uuid(), '', 0, '', '', repeat(' ', 1000), false, now(), now() from generate_series(1, 100);
            insert into events select gen_random_uuid(), 1, 1, repeat(' ', 1000) from generate_series(1, 100);
            insert into replies select gen_random_uuid(), '', '', convert_to(repeat(' ', 1000), 'UTF8'), now()
            from generate_series(1, 100)""";

    private static final long FLUSH_NANOS = Duration.ofSeconds(1).toNanos();

    private final AgroalDataSource database;
    private final Shards shards;
    private volatile long lastFlush = System.nanoTime() - FLUSH_NANOS;

    /** Only a write can tell, so this holds from one that failed until a trial succeeds. */
    private volatile boolean full;

    private volatile boolean writable = true;

    WriteHealthCheck(AgroalDataSource database, Shards shards, MeterRegistry metrics) {
        this.shards = shards;
        this.database = database;
        // A replica that is not ready gets no request, so no other metric would show why.
        Gauge.builder("cubilete.database.writable", () -> writable ? 1 : 0).register(metrics);
    }

    void noteFailure(SQLException failure) {
        if (DatabaseErrors.isDiskFull(failure)) {
            // One full worker leaves the games on the others to serve.
            full = !shards.exist();
        } else if (DatabaseErrors.isReadOnly(failure)) {
            reconnect();
        }
    }

    @Override
    public HealthCheckResponse call() {
        var response = check();
        writable = response.getStatus() == HealthCheckResponse.Status.UP;
        return response;
    }

    private HealthCheckResponse check() {
        var response = HealthCheckResponse.named("Database takes writes");
        try (var connection = database.getConnection()) {
            if (Sessions.isReadOnly(connection)) {
                reconnect();
                return response.down().withData("reason", "read-only").build();
            }
            if (full) {
                tryWriting(connection);
                full = false;
            }
            return response.up().build();
        } catch (SQLException e) {
            return response.down()
                    .withData("reason", DatabaseErrors.isDiskFull(e) ? "full" : "unreachable")
                    .build();
        }
    }

    private static void tryWriting(Connection connection) throws SQLException {
        connection.setAutoCommit(false);
        try (var statement = connection.createStatement()) {
            statement.execute(TRIAL);
        } finally {
            connection.rollback();
        }
    }

    /** New connections look for the primary again. */
    private void reconnect() {
        if (System.nanoTime() - lastFlush >= FLUSH_NANOS) {
            lastFlush = System.nanoTime();
            database.flush(AgroalDataSource.FlushMode.GRACEFUL);
        }
    }
}
