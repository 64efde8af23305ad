package cubilete.platform.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import cubilete.platform.CubileteConfig;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.sql.SQLException;

/** Distributes the tables if the operator asks for Citus, and knows whether they are, at whoever's asking. */
@Singleton
@Startup(0)
public class Shards {
    private static final String HAS_CITUS = "select exists (select from pg_extension where extname = 'citus')";
    private static final String IS_DISTRIBUTED =
            "select exists (select from pg_dist_partition where logicalrelid = 'games'::regclass)";

    private final boolean exist;

    Shards(CubileteConfig settings, Migrations migrations) {
        try (var connection = migrations.connect();
                var statement = connection.createStatement()) {
            boolean hasCitus = Sessions.holds(connection, HAS_CITUS);
            if (settings.citus() && !hasCitus) {
                throw new ConfigurationException("CUBILETE_CITUS is true, but the database lacks the Citus extension."
                        + " Run CREATE EXTENSION citus in it, or unset that.");
            }
            // Once they are distributed, what a migration has added must be too.
            exist = settings.citus() || (hasCitus && Sessions.holds(connection, IS_DISTRIBUTED));
            if (exist) {
                statement.execute(Resources.toString(Resources.getResource("db/distribution.sql"), UTF_8));
            }
        } catch (SQLException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Only speed may depend on this: another replica may have distributed the tables since. */
    public boolean exist() {
        return exist;
    }
}
