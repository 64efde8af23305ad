package cubilete.platform.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.quarkus.logging.Log;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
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

    /** Citus gives a worker that it loses while committing the code of an internal error. */
    private static final Pattern LOST_WORKER = Pattern.compile(
            "could not commit transaction|failed to prepare transaction|marked as essential|while executing command on");

    private static final Pattern BYTE = Pattern.compile("0x(\\p{XDigit}{2})");
    private static final long QUIET_NANOS = Duration.ofSeconds(10).toNanos();
    private static final AtomicLong NEXT_WARNING = new AtomicLong(System.nanoTime());

    private DatabaseErrors() {}

    /** Logs a failure, and returns whether an outage caused it. */
    public static boolean report(String work, Throwable failure) {
        boolean outage = isOutage(failure);
        if (outage) {
            warn(cause(failure, SQLException.class).orElseThrow());
        } else {
            Log.error(work + " failed", failure);
        }
        return outage;
    }

    /** The pool's own errors have no code: it has no connection to give, or has closed this one. */
    public static boolean isOutage(Throwable failure) {
        return cause(failure, SQLException.class)
                        .filter(error -> error.getSQLState() == null
                                || OUTAGES.stream().anyMatch(error.getSQLState()::startsWith))
                        .isPresent()
                || withState(failure, "XX000")
                        .filter(error -> LOST_WORKER
                                .matcher(error.getMessage() + " " + error.getWhere())
                                .find())
                        .isPresent();
    }

    /** Whether the server refused the statement, so that it surely took no effect. */
    public static boolean wasRefused(Throwable failure) {
        return metLock(failure)
                || (!isOutage(failure)
                        && cause(failure, PSQLException.class)
                                .map(PSQLException::getServerErrorMessage)
                                .isPresent());
    }

    /** A deadlock, or the end of {@code lock_timeout}. */
    public static boolean metLock(Throwable failure) {
        return withState(failure, "40P01").or(() -> withState(failure, "55P03")).isPresent();
    }

    public static boolean isReadOnly(Throwable failure) {
        return withState(failure, "25006").isPresent();
    }

    public static boolean isDiskFull(Throwable failure) {
        return withState(failure, "53100").isPresent();
    }

    /** The character that the database's encoding lacks. The server lists its bytes, in whatever language it speaks. */
    public static Optional<String> unstorableCharacter(Throwable failure) {
        return withState(failure, "22P05").map(error -> {
            var hex = BYTE.matcher(String.valueOf(error.getMessage()))
                    .results()
                    .map(found -> found.group(1))
                    .collect(joining());
            return new String(HexFormat.of().parseHex(hex), UTF_8);
        });
    }

    /** It goes by the message, which is all that Citus passes on from a worker. */
    public static boolean violated(Throwable failure, String uniqueIndex) {
        return withState(failure, "23505")
                .filter(error -> String.valueOf(error.getMessage()).contains(uniqueIndex))
                .isPresent();
    }

    private static Optional<ServerErrorMessage> withState(Throwable failure, String state) {
        return cause(failure, PSQLException.class)
                .filter(error -> state.equals(error.getSQLState()))
                .map(PSQLException::getServerErrorMessage);
    }

    private static <T extends Throwable> Optional<T> cause(Throwable failure, Class<T> type) {
        return causes(failure).filter(type::isInstance).map(type::cast).findFirst();
    }

    /** An outage fails every request; one line now and then says as much. */
    private static void warn(SQLException cause) {
        long now = System.nanoTime();
        long next = NEXT_WARNING.get();
        if (now - next >= 0 && NEXT_WARNING.compareAndSet(next, now + QUIET_NANOS)) {
            Log.warnf(
                    "The database is unavailable: %s",
                    cause(cause, PSQLException.class)
                            .map(SQLException::getMessage)
                            .orElse(cause.getMessage()));
        }
    }

    /** A commit that fails has its reason among the suppressed. */
    private static Stream<Throwable> causes(Throwable failure) {
        var deeper = Stream.concat(Stream.ofNullable(failure.getCause()), Stream.of(failure.getSuppressed()));
        return Stream.concat(Stream.of(failure), deeper.flatMap(DatabaseErrors::causes));
    }
}
