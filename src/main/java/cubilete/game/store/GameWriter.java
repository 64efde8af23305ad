package cubilete.game.store;

import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.platform.db.Batcher;
import cubilete.platform.db.DatabaseErrors;
import cubilete.platform.db.Jdbc;
import cubilete.text.Typed;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.eclipse.microprofile.health.Readiness;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;

/**
 * The one way a game is saved or deleted. Each write is one statement that commits by itself, so a replica that freezes
 * holds no lock, and Citus can hand it whole to the game's worker. Within an owner's transaction it is part of that.
 */
@Singleton
public class GameWriter {

    /** A larger write would make the others of its group wait for it. */
    private static final long MAX_GROUPED_BYTES = 64 * 1024;

    /** The driver bounds the wait for an answer, but not the wait to send to a server that has stopped reading. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** With this, requests that keep meeting a frozen replica's lock leave most of the pool's connections free. */
    private static final Duration PAUSE_AFTER_LOCK = Duration.ofMillis(200);

    private final Batcher<Expression, Boolean> groups;
    private final DataSource database;
    private final RecentGames recent;
    private final WriteHealthCheck health;
    private final Vertx vertx;
    private final Jdbc jdbc;

    GameWriter(DataSource database, RecentGames recent, @Readiness WriteHealthCheck health, Vertx vertx, Jdbc jdbc) {
        this.jdbc = jdbc;
        groups = new Batcher<>("game-writer", jdbc, this::commit);
        this.database = database;
        this.recent = recent;
        this.health = health;
        this.vertx = vertx;
    }

    /** True once it is saved; false if another request came first. {@code rematch} is a new game to add with it. */
    public boolean save(GameCommit write, @Nullable GameCommit rematch) {
        // A creation with a key may wait for another request's claim to that key, so it goes alone.
        boolean grouped = jdbc.mayBatch() && !write.claimsKey() && rematch == null && write.size() <= MAX_GROUPED_BYTES;
        var call = rematch == null ? write.call(grouped) : write.call(false).andThen(rematch.call(false));
        try {
            boolean saved = grouped ? commitInGroup(call) : commitAlone(call);
            if (saved) {
                recent.remember(write);
            }
            return saved;
        } catch (Jdbc.Failure e) {
            throw DatabaseErrors.unstorableCharacter(e)
                    .<RuntimeException>map(character -> unstorable(write, character))
                    .orElse(e);
        }
    }

    /** With all that belongs to it, unless it has moved on or is being saved. Its owner gets the report. */
    public boolean delete(GameRepository.Head head, String report) {
        return commitAlone(Expression.call("delete_game", head.id(), head.version(), head.changedAt(), report));
    }

    /** When one write fails its group, each goes again alone, so that only that one fails. */
    private boolean commitInGroup(Expression call) {
        try {
            return groups.submit(call);
        } catch (CompletionException e) {
            if (!DatabaseErrors.wasRefused(e)) {
                throw e;
            }
            return commitAlone(call);
        }
    }

    private boolean commitAlone(Expression call) {
        try {
            return commit(List.of(call)).get(0);
        } catch (Jdbc.Failure e) {
            if (DatabaseErrors.metLock(e)) {
                LockSupport.parkNanos(PAUSE_AFTER_LOCK.toNanos());
            } else if (!DatabaseErrors.violated(e, "games_pkey")) {
                // An id that is taken is a lost race. Any other unique index would refuse only a fault of ours.
                throw e;
            }
            return false;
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

    private List<Boolean> commit(List<Expression> calls) {
        try (var connection = database.getConnection()) {
            var socket = connection.unwrap(BaseConnection.class).getQueryExecutor();
            long timer = vertx.setTimer(PATIENCE.toMillis(), late -> socket.abort());
            try {
                return Expression.run(connection, calls);
            } finally {
                vertx.cancelTimer(timer);
            }
        } catch (SQLException e) {
            health.noteFailure(e);
            throw new Jdbc.Failure(e);
        }
    }
}
