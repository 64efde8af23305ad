package cubilete.game.store;

import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.platform.EventLoop;
import cubilete.platform.access.Caller;
import cubilete.platform.db.Batcher;
import cubilete.platform.db.DatabaseErrors;
import cubilete.platform.db.Jdbc;
import cubilete.text.Typed;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
    private final WriteHealthCheck health;
    private final Vertx vertx;
    private final Jdbc jdbc;

    GameWriter(DataSource database, @Readiness WriteHealthCheck health, Vertx vertx, Jdbc jdbc) {
        this.jdbc = jdbc;
        groups = new Batcher<>("game-writer", jdbc, this::commit);
        this.database = database;
        this.health = health;
        this.vertx = vertx;
    }

    /** True once it is saved; false if another request came first. {@code rematch} is a new game to add with it. */
    public boolean save(GameCommit write, @Nullable GameCommit rematch) {
        try {
            if (rematch != null) {
                return commitAlone(write.call(false).andThen(rematch.call(false)));
            }
            return mayGroup(write) ? commitInGroup(write) : commitAlone(write.call(false));
        } catch (Jdbc.Failure e) {
            throw DatabaseErrors.unstorableCharacter(e)
                    .<RuntimeException>map(character -> unstorable(write, character))
                    .orElse(e);
        }
    }

    /** As {@link #save}, for the event loop. It is false too unless {@code premise} holds, or if its group is refused. */
    public CompletableFuture<Boolean> saveSoon(GameCommit write, Caller.Premise premise) {
        if (!mayGroup(write)) {
            EventLoop.leave();
        }
        return groups.submitSoon(inGroup(write, premise)).exceptionally(failure -> {
            if (!DatabaseErrors.wasRefused(failure)) {
                throw new CompletionException(failure);
            }
            return false;
        });
    }

    /** With all that belongs to it, unless it has moved on or is being saved. Its owner gets the report. */
    public boolean delete(GameRepository.Head head, String report) {
        return commitAlone(Expression.call("delete_game", head.id(), head.version(), head.changedAt(), report));
    }

    /** A creation with a key may wait for another request's claim to that key, so it goes alone. */
    private boolean mayGroup(GameCommit write) {
        return jdbc.mayBatch() && !write.claimsKey() && write.size() <= MAX_GROUPED_BYTES;
    }

    /** Every call has this form, even with nothing to prove, or each mixture of calls would be another statement to plan. */
    private static Expression inGroup(GameCommit write, Caller.Premise premise) {
        var holds = Expression.call("still_holds", write.game().topic, premise.tokenHash(), premise.holder());
        return new Expression(holds.sql() + " is not false", holds.values()).andThen(write.call(true));
    }

    /** When one write fails its group, each goes again alone, so that only that one fails. */
    private boolean commitInGroup(GameCommit write) {
        try {
            return groups.submit(inGroup(write, Caller.Premise.NONE));
        } catch (CompletionException e) {
            if (!DatabaseErrors.wasRefused(e)) {
                throw e;
            }
            return commitAlone(write.call(false));
        }
    }

    private boolean commitAlone(Expression call) {
        EventLoop.leave();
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
