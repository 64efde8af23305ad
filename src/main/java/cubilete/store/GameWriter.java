package cubilete.store;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * The one way a game is saved. Its state, its new events and its answer go in a single statement, which takes effect
 * only if the game still has the version that was read. Saving entities would take a round trip for each.
 */
@Singleton
public class GameWriter {

    /** A game's new row, and the events that lead to it from the row before. */
    public record Write(GameRow game, List<String> events) {

        int versionBefore() {
            return game.version - events.size();
        }
    }

    /** The database did not answer, so whether the write took effect is unknown. */
    public static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure(SQLException cause) {
            super(cause);
        }
    }

    private static final String UNIQUE_VIOLATION = "23505";

    private static final String INSERT = """
            with game as (
                insert into games (version, format, state, listed, changed_at, deadline, closes_at,
                                   id, kind, seed, rules, created_at)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) returning id)""";
    private static final String UPDATE = """
            with game as (
                update games set version = ?, format = ?, state = ?, listed = ?, changed_at = ?, deadline = ?, closes_at = ?
                where id = ? and version = ? returning id)""";
    private static final String APPEND = """
            , log as (
                insert into events (game_id, seq, request, body)
                select id, ? + n, ?, body from game, unnest(?::text[]) with ordinality as event(body, n))""";
    private static final String KEEP_ANSWER = """
            , reply as (
                insert into replies (game_id, key_hash, request_hash, answer, creates, created_at)
                select id, ?, ?, ?, ?, ? from game)""";

    private final DataSource database;

    GameWriter(DataSource database) {
        this.database = database;
    }

    /** False if another request came first, and then nothing is written. {@code rematch} is a new game to add. */
    public boolean save(Write write, @Nullable ReplyRow reply, @Nullable Write rematch) {
        try (var connection = database.getConnection()) {
            return rematch == null ? execute(connection, write, reply) : executeBoth(connection, write, reply, rematch);
        } catch (SQLException e) {
            if (UNIQUE_VIOLATION.equals(e.getSQLState())) {
                return false;
            }
            throw new Failure(e);
        }
    }

    private static boolean executeBoth(Connection connection, Write write, @Nullable ReplyRow reply, Write rematch)
            throws SQLException {
        connection.setAutoCommit(false);
        try {
            boolean saved = execute(connection, write, reply) && execute(connection, rematch, null);
            connection.commit();
            return saved;
        } catch (SQLException | RuntimeException e) {
            connection.rollback();
            throw e;
        }
    }

    private static boolean execute(Connection connection, Write write, @Nullable ReplyRow reply) throws SQLException {
        var game = write.game();
        boolean isNew = write.versionBefore() == 0;
        var values = new ArrayList<@Nullable Object>();
        Collections.addAll(values, game.version, game.format, game.state, game.listed);
        Collections.addAll(values, game.changedAt, game.deadline, game.closesAt, game.id);
        values.addAll(
                isNew ? List.of(game.kind, game.seed, game.rules, game.createdAt) : List.of(write.versionBefore()));
        Collections.addAll(
                values,
                write.versionBefore(),
                write.versionBefore() + 1,
                write.events().toArray(String[]::new));
        if (reply != null) {
            Collections.addAll(values, reply.keyHash, reply.requestHash, reply.answer, isNew, game.changedAt);
        }
        var sql = (isNew ? INSERT : UPDATE) + APPEND + (reply == null ? "" : KEEP_ANSWER) + " select 1 from game";
        try (var statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.size(); i++) {
                var value = values.get(i);
                statement.setObject(i + 1, value instanceof Instant instant ? instant.atOffset(ZoneOffset.UTC) : value);
            }
            try (var saved = statement.executeQuery()) {
                return saved.next();
            }
        }
    }
}
