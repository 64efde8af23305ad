package cubilete.platform.stream;

import static java.util.stream.Collectors.joining;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.db.Sessions;
import cubilete.platform.db.Transactions;
import cubilete.platform.job.Daemon;
import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.Config;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/**
 * Tells every replica which logs have grown. A signal is only a hint to read the log, so losing one delays an event
 * and nothing more. Signals go after the commit and in batches: a NOTIFY in each move would halve the database's rate.
 */
@Singleton
public class Signals {

    /** A payload has at most 8,000 bytes. */
    private static final int BATCH = 200;

    private static final int BATCH_MILLIS = 10;
    private static final int SILENCE_MILLIS = 5_000;

    private final BlockingQueue<UUID> unsent = new ArrayBlockingQueue<>(10_000);
    private final List<Consumer<UUID>> ofOthers = new CopyOnWriteArrayList<>();
    private final Daemon listener = new Daemon("signal-listener", this::listen);
    private final List<Daemon> daemons = List.of(new Daemon("signal-sender", this::send), listener);
    private final String replica = UUID.randomUUID().toString();
    private final DataSource database;
    private final EventStreams streams;
    private final Transactions transactions;
    private final Config config;

    Signals(DataSource database, EventStreams streams, Transactions transactions, Config config) {
        this.database = database;
        this.streams = streams;
        this.transactions = transactions;
        this.config = config;
    }

    /** Once the change to that log is committed. */
    public void announce(UUID log) {
        transactions.afterCommit(() -> {
            streams.wake(log);
            unsent.offer(log);
        });
    }

    public void onChangeElsewhere(Consumer<UUID> action) {
        ofOthers.add(action);
    }

    void start(@Observes StartupEvent event) {
        daemons.forEach(Daemon::start);
    }

    void stop(@Observes ShutdownEvent event) {
        daemons.forEach(Daemon::stop);
    }

    private void send() throws InterruptedException, SQLException {
        var ids = new HashSet<>(List.of(unsent.take()));
        unsent.drainTo(ids, BATCH - 1);
        try (var connection = database.getConnection();
                var notify = connection.prepareStatement(
                        "select set_config('synchronous_commit', 'off', true), pg_notify('games', ?)")) {
            notify.setString(1, ids.stream().map(UUID::toString).collect(joining(" ", replica + " ", "")));
            notify.execute();
        }
        if (unsent.size() < BATCH) {
            Thread.sleep(BATCH_MILLIS);
        }
    }

    /** On a connection of its own, since it never gives it back. */
    private void listen() throws SQLException {
        var direct = DatabaseCredentials.direct(config);
        try (var connection = direct.or(() -> DatabaseCredentials.from(config))
                        .orElseThrow()
                        .connect();
                var statement = connection.createStatement()) {
            if (direct.isEmpty() && Sessions.isPooled(connection)) {
                // LISTEN would stay on the pooler's connection, and send the signals to whoever has it next.
                Log.info(
                        "The database is behind a pooler, so watchers hear of other replicas' moves up to a second late."
                                + " CUBILETE_DIRECT_JDBC_URL makes it prompt.");
                listener.stop();
                return;
            }
            statement.execute("set application_name = 'cubilete-signals'; listen games");
            while (!Thread.currentThread().isInterrupted()) {
                var notifications = connection.unwrap(PGConnection.class).getNotifications(SILENCE_MILLIS);
                // Silence may be a dead connection, or a server that is no longer the primary.
                if (notifications.length == 0 && Sessions.isReadOnly(connection)) {
                    return;
                }
                Stream.of(notifications)
                        .map(PGNotification::getParameter)
                        .filter(payload -> !payload.startsWith(replica))
                        .flatMap(payload -> Stream.of(payload.split(" ")).skip(1))
                        .map(UUID::fromString)
                        .forEach(this::changedElsewhere);
            }
        }
    }

    private void changedElsewhere(UUID log) {
        ofOthers.forEach(each -> each.accept(log));
        streams.wake(log);
    }
}
