package cubilete.game.store;

import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.platform.db.Batcher;
import cubilete.platform.db.DatabaseErrors;
import cubilete.platform.limits.Deadlines;
import cubilete.text.Typed;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.eclipse.microprofile.health.Readiness;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;

/** The one way a game is saved. It is plain SQL, since saving entities would take a round trip for each. */
@Singleton
public class GameWriter {

    /** The write failed. If the database went away, whether it took effect is unknown. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure(SQLException cause) {
            super(cause);
        }
    }

    /** Work that is committed whole or not at all. */
    @FunctionalInterface
    private interface Transaction<T> {
        T run(Connection connection) throws SQLException;
    }

    /** An id or an idempotency key that is taken. Any other unique index would refuse only a fault of ours. */
    private static final Set<String> RACED_FOR = Set.of("games_pkey", "replies_pkey", "replies_creating");

    /** A larger write would make the others of its group wait for it. */
    private static final long MAX_GROUPED_BYTES = 64 * 1024;

    /** The driver bounds the wait for an answer, but not the wait to send to a server that has stopped reading. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** With this, requests that keep meeting a frozen replica's lock leave most of the pool's connections free. */
    private static final Duration PAUSE_AFTER_LOCK = Duration.ofMillis(200);

    private final Batcher<GameCommit, Boolean> groups =
            new Batcher<>("game-writer", group -> commit(connection -> execute(connection, group)));
    private final DataSource database;
    private final RecentGames recent;
    private final WriteHealthCheck health;
    private final Deadlines deadlines;

    GameWriter(DataSource database, RecentGames recent, @Readiness WriteHealthCheck health, Deadlines deadlines) {
        this.database = database;
        this.recent = recent;
        this.health = health;
        this.deadlines = deadlines;
    }

    /** True once it is committed; false if another request came first. {@code rematch} is a new game to add with it. */
    public boolean save(GameCommit write, @Nullable GameCommit rematch) {
        // A new game may have to wait for whoever else is inserting its id or its key.
        boolean alone = write.isNew() || rematch != null || write.size() > MAX_GROUPED_BYTES;
        boolean saved = alone ? saveAlone(write, rematch) : saveInGroup(write);
        if (saved) {
            recent.remember(write.game());
        }
        return saved;
    }

    /** When one write fails its group, each goes again alone, so that only that one fails. */
    private boolean saveInGroup(GameCommit write) {
        try {
            return groups.submit(write);
        } catch (CompletionException e) {
            if (e.getCause() instanceof Failure && !DatabaseErrors.isOutage(e)) {
                return saveAlone(write, null);
            }
            throw e;
        }
    }

    private boolean saveAlone(GameCommit write, @Nullable GameCommit rematch) {
        try {
            return commit(connection -> {
                if (write.isNew() || rematch != null) {
                    try (var statement = connection.createStatement()) {
                        statement.execute("set local lock_timeout = '20ms'");
                    }
                }
                return execute(connection, write) && (rematch == null || execute(connection, rematch));
            });
        } catch (Failure e) {
            if (DatabaseErrors.metLock(e)) {
                LockSupport.parkNanos(PAUSE_AFTER_LOCK.toNanos());
                return false;
            } else if (DatabaseErrors.violatedUniqueIndex(e)
                    .filter(RACED_FOR::contains)
                    .isPresent()) {
                return false;
            }
            throw DatabaseErrors.unstorableCharacter(e)
                    .<RuntimeException>map(character -> unstorable(write, character))
                    .orElse(e);
        }
    }

    /** Names the text that holds the character. The row comes first, since it has names with no sentence round them. */
    private static Refusal unstorable(GameCommit write, String character) {
        var row = Stream.of(write.game().state, write.game().rules);
        var text = Stream.concat(row, write.events().stream())
                .flatMap(json -> Stream.of(json.split("(?<!\\\\)\"", -1)))
                .filter(part -> part.contains(character))
                .findFirst()
                .orElse(character);
        return Reason.BAD_CHARACTERS.at(
                "body", "field.unstorable", "text", Typed.excerpt(text), "character", Typed.excerpt(character));
    }

    private <T> T commit(Transaction<T> transaction) {
        try (var connection = database.getConnection();
                var ignored = deadlines.after(
                        PATIENCE, connection.unwrap(BaseConnection.class).getQueryExecutor()::abort)) {
            connection.setAutoCommit(false);
            try {
                T result = transaction.run(connection);
                connection.commit();
                return result;
            } catch (SQLException | RuntimeException | Error e) {
                connection.rollback();
                throw e;
            }
        } catch (SQLException e) {
            health.noteFailure(e);
            throw new Failure(e);
        }
    }

    private static boolean execute(Connection connection, GameCommit write) throws SQLException {
        return execute(connection, List.of(write)).get(0);
    }

    private static List<Boolean> execute(Connection connection, List<GameCommit> group) throws SQLException {
        var saved = new IdentityHashMap<GameCommit, Boolean>();
        for (var alike :
                group.stream().collect(Collectors.groupingBy(GameCommit::sql)).entrySet()) {
            try (var statement = connection.prepareStatement(alike.getKey())) {
                for (var write : alike.getValue()) {
                    write.bind(statement);
                    statement.addBatch();
                }
                int[] rows = statement.executeBatch();
                for (int i = 0; i < rows.length; i++) {
                    saved.put(alike.getValue().get(i), rows[i] > 0);
                }
            }
        }
        return group.stream().map(saved::get).toList();
    }
}
