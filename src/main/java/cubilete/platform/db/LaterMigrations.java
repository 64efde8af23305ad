package cubilete.platform.db;

import org.flywaydb.core.Flyway;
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
        Flyway.configure()
                .configuration(context.getConfiguration())
                .callbacks(new Callback[0])
                .table(HISTORY)
                .baselineOnMigrate(true)
                .baselineVersion(FIRST)
                .target(MigrationVersion.LATEST)
                .ignoreMigrationPatterns("*:future")
                .load()
                .migrate();
    }

    @Override
    public String getCallbackName() {
        return HISTORY;
    }
}
