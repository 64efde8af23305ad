package cubilete.platform.db;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import io.quarkus.logging.Log;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import org.eclipse.microprofile.config.Config;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** Gives Flyway connections with no time limit, and a history table that is ours. */
@Singleton
class MigrationSettings implements FlywayConfigurationCustomizer {

    private static final String USUAL_HISTORY = "flyway_schema_history";
    private static final String OWN_HISTORY = "cubilete_schema_history";

    private final Config config;

    MigrationSettings(Config config) {
        this.config = config;
    }

    @Override
    public void customize(FluentConfiguration flyway) {
        var database = DatabaseCredentials.forMigrations(config).patient();
        // Flyway's lock lasts one transaction, so it holds behind a pooler too.
        flyway.dataSource(database).lockRetryCount(-1);
        flyway.target(LaterMigrations.FIRST).callbacks(new LaterMigrations());
        try (var connection = database.getConnection()) {
            if (flyway.getTable().equals(USUAL_HISTORY)
                    && (exists(connection, OWN_HISTORY) || isAnothers(connection))) {
                flyway.table(OWN_HISTORY);
            }
            if (isEmpty(connection)) {
                // Flyway would take the history that another replica is just making for something to baseline, and
                // fail.
                flyway.baselineOnMigrate(false);
            }
            warnOfEncoding(connection);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Version 0 is the baseline that a replica writes just before its first migration. */
    private static boolean isAnothers(Connection connection) throws SQLException {
        return exists(connection, USUAL_HISTORY) && Sessions.holds(connection, """
                        select count(*) filter (where script like '%V1__games.sql') = 0
                           and count(*) filter (where version is distinct from '0') > 0
                        from flyway_schema_history""");
    }

    /** As Flyway sees it: what an extension has put there, as Citus does, is not counted. */
    private static boolean isEmpty(Connection connection) throws SQLException {
        return Sessions.holds(connection, """
                select count(*) = 0 from pg_depend join pg_namespace on pg_namespace.oid = refobjid
                where refclassid = 'pg_namespace'::regclass and nspname = current_schema()
                    and (classid, objid) not in (select classid, objid from pg_depend where deptype = 'e')""");
    }

    private static boolean exists(Connection connection, String table) throws SQLException {
        return Sessions.holds(
                connection, "select to_regclass(format('%I." + table + "', current_schema())) is not null");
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
