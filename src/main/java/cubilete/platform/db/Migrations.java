package cubilete.platform.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import com.google.common.io.Resources;
import com.google.common.util.concurrent.Uninterruptibles;
import io.quarkus.logging.Log;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import org.eclipse.microprofile.config.Config;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/**
 * Brings the schema up to date when it is made. The migrations and their history change in one transaction, so a start
 * that fails or is killed leaves the database as it was. Replicas that start together take turns.
 */
@Singleton
class Migrations {

    private static final Duration PAUSE = Duration.ofSeconds(2);

    private final DatabaseCredentials database;

    Migrations(Flyway flyway, Config config) {
        database = DatabaseCredentials.forMigrations(config);
        try (var connection = connect()) {
            warnOfEncoding(connection);
            connection.setAutoCommit(false);
            while (!migrated(flyway, connection)) {
                Log.warn("A migration waits for a table that another session is using, as a backup would.");
                connection.rollback();
                Uninterruptibles.sleepUninterruptibly(PAUSE);
            }
            connection.commit();
        } catch (SQLException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    /** As the schema's owner, with no time limit. */
    final Connection connect() throws SQLException {
        return database.connectPatiently();
    }

    private static boolean migrated(Flyway flyway, Connection connection) throws IOException {
        try (var statement = connection.createStatement()) {
            // This lock ends with the transaction, so it holds behind a pooler too.
            statement.execute("select pg_advisory_xact_lock(hashtext('cubilete migrations'))");
            statement.execute(script("history"));
            Flyway.configure()
                    .configuration(flyway.getConfiguration())
                    .dataSource(OneTransaction.on(connection))
                    .load()
                    .migrate();
            statement.execute(script("private"));
            return true;
        } catch (SQLException | FlywayException e) {
            if (DatabaseErrors.metLock(e)) {
                return false;
            }
            throw new ConfigurationException("it cannot migrate the database, which stays as it was. "
                    + Throwables.getRootCause(e).getMessage());
        }
    }

    private static String script(String name) throws IOException {
        return Resources.toString(Resources.getResource("db/" + name + ".sql"), UTF_8);
    }

    private static void warnOfEncoding(Connection connection) throws SQLException {
        var encoding = Sessions.encoding(connection);
        // SQL_ASCII stores any bytes as they come.
        if (!encoding.equals("UTF8") && !encoding.equals("SQL_ASCII")) {
            Log.warnf(
                    "The database's encoding is %s, so a name with a character outside it is refused. Use a UTF8 database.",
                    encoding);
        }
    }
}
