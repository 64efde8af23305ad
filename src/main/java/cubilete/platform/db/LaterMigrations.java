package cubilete.platform.db;

import com.google.common.util.concurrent.Uninterruptibles;
import io.quarkus.logging.Log;
import java.time.Duration;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.callback.Callback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;

/**
 * Runs every migration after the first, under a history of its own. Release 1.0.0 refuses to start if its history has
 * one that it does not know, and it must still start during an upgrade and after a rollback.
 */
final class LaterMigrations implements Callback {

    static final String FIRST = "1";

    private static final String HISTORY = "cubilete_later_migrations";

    /** Each try holds up the other replicas' requests, so they get most of the time. */
    private static final Duration PAUSE = Duration.ofSeconds(8);

    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.AFTER_MIGRATE;
    }

    @Override
    public boolean canHandleInTransaction(Event event, Context context) {
        return false;
    }

    @Override
    public void handle(Event event, Context context) {
        var flyway = Flyway.configure()
                .configuration(context.getConfiguration())
                .callbacks(new Callback[0])
                .table(HISTORY)
                .baselineOnMigrate(true)
                .baselineVersion(FIRST)
                .target(MigrationVersion.LATEST)
                .ignoreMigrationPatterns("*:future")
                .load();
        while (!migrated(flyway)) {
            Log.warn("A migration waits for a table that another session is using, as a backup would.");
            Uninterruptibles.sleepUninterruptibly(PAUSE);
        }
    }

    @Override
    public String getCallbackName() {
        return HISTORY;
    }

    private static boolean migrated(Flyway flyway) {
        try {
            flyway.migrate();
            return true;
        } catch (FlywayException e) {
            if (!DatabaseErrors.metLock(e)) {
                throw e;
            }
            return false;
        }
    }
}
