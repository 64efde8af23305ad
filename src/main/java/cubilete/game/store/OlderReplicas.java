package cubilete.game.store;

import cubilete.platform.db.Daemon;
import cubilete.platform.db.DatabaseErrors;
import cubilete.platform.db.Sessions;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;

/** Watches for replicas of release 1.0.0, by the name of their listeners' connections. */
@Singleton
public class OlderReplicas {

    /** Looks in a row, a second apart. A listener takes about 16 seconds to replace a connection that went silent. */
    static final int PATIENCE = 30;

    private static final String NO_LISTENER = """
            select not exists (select from pg_stat_activity
                               where datname = current_database() and application_name = 'cubilete-listener')""";

    /** Citus takes no subquery over all shards that has no column. */
    private static final String NO_GAME = "select not exists (select 1 from games limit 1)";

    private final Daemon watcher = new Daemon("older-replicas", () -> {
        Thread.sleep(1_000);
        look();
    });
    private final DataSource database;
    private volatile int looksToGo = PATIENCE;

    OlderReplicas(DataSource database) {
        this.database = database;
    }

    public boolean mayBeServing() {
        return looksToGo > 0;
    }

    void start(@Observes StartupEvent event) {
        try {
            lookFirst();
        } catch (SQLException e) {
            DatabaseErrors.report("Looking for older replicas", e);
        }
        watcher.start();
    }

    void stop(@Observes ShutdownEvent event) {
        watcher.stop();
    }

    /** A database without a game is not being upgraded, so there one look is enough. */
    void lookFirst() throws SQLException {
        try (var connection = database.getConnection()) {
            looksToGo = isClear(connection) && Sessions.holds(connection, NO_GAME) ? 0 : PATIENCE;
        }
    }

    void look() throws SQLException {
        try (var connection = database.getConnection()) {
            looksToGo = isClear(connection) ? Math.max(0, looksToGo - 1) : PATIENCE;
        }
    }

    /** A pooler hides the names of its idle clients. */
    private static boolean isClear(Connection connection) throws SQLException {
        return !Sessions.isPooled(connection) && Sessions.holds(connection, NO_LISTENER);
    }
}
