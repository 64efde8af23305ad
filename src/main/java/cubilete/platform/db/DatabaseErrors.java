package cubilete.platform.db;

import io.quarkus.logging.Log;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** Tells a database that is away from a fault of ours, and logs each as it deserves. */
public final class DatabaseErrors {

    /** The beginnings of PostgreSQL's error codes that say nothing against the statement. */
    private static final List<String> OUTAGES = List.of(
            "08", // the connection
            "25006", // read-only
            "25P03", // idle in a transaction for too long
            "28", // the password
            "3D", // no such database
            "40", // rolled back for another's sake
            "53", // disk, memory or connections have run out
            "55", // closed, or locked
            "57", // cancelled, or shutting down
            "58"); // the server's files

    private static final long QUIET_NANOS = Duration.ofSeconds(10).toNanos();
    private static final AtomicLong NEXT_WARNING = new AtomicLong(System.nanoTime());

    private DatabaseErrors() {}

    /** Logs a failure, and returns whether an outage caused it. */
    public static boolean report(String work, Throwable failure) {
        var outage = cause(failure, SQLException.class).filter(DatabaseErrors::isOutage);
        outage.ifPresentOrElse(DatabaseErrors::warn, () -> Log.error(work + " failed", failure));
        return outage.isPresent();
    }

    /** Runs background work that will be tried again anyway. */
    public static void survive(String work, Runnable job) {
        try {
            job.run();
        } catch (RuntimeException e) {
            report(work, e);
        }
    }

    public static boolean isDeadlock(SQLException error) {
        return "40P01".equals(error.getSQLState());
    }

    public static Optional<String> violatedUniqueIndex(SQLException error) {
        return cause(error, PSQLException.class)
                .filter(cause -> "23505".equals(cause.getSQLState()))
                .map(PSQLException::getServerErrorMessage)
                .map(ServerErrorMessage::getConstraint);
    }

    /** The pool's own errors have no code: it has no connection to give, or has closed this one. */
    private static boolean isOutage(SQLException error) {
        var state = error.getSQLState();
        return state == null || OUTAGES.stream().anyMatch(state::startsWith);
    }

    private static <T extends Throwable> Optional<T> cause(Throwable failure, Class<T> type) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }

    /** An outage fails every request; one line now and then says as much. */
    private static void warn(SQLException cause) {
        long now = System.nanoTime();
        long next = NEXT_WARNING.get();
        if (now - next >= 0 && NEXT_WARNING.compareAndSet(next, now + QUIET_NANOS)) {
            Log.warnf("The database is unavailable: %s", cause.getMessage());
        }
    }
}
