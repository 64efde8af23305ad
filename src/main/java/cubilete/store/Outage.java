package cubilete.store;

import io.quarkus.logging.Log;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicLong;

/** Tells a database that is away from a fault of ours, and logs each as it deserves. */
public final class Outage {

    private static final long QUIET_MILLIS = 10_000;
    private static final AtomicLong NEXT_WARNING = new AtomicLong();

    private Outage() {}

    /** Logs a failure, and returns whether the database caused it. */
    public static boolean report(String work, Throwable failure) {
        for (var cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException sql) {
                warn(sql);
                return true;
            }
        }
        Log.error(work + " failed", failure);
        return false;
    }

    /** An outage fails every request; one line now and then says as much. */
    private static void warn(SQLException cause) {
        long now = System.currentTimeMillis();
        long next = NEXT_WARNING.get();
        if (now >= next && NEXT_WARNING.compareAndSet(next, now + QUIET_MILLIS)) {
            Log.warnf("The database is unavailable: %s", cause.getMessage());
        }
    }
}
