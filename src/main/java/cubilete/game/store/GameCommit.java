package cubilete.game.store;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One change to one game: its new row, the events that lead to it, and the answer to keep, if any. It is a single
 * statement, which takes effect only if the game still has the version that was read.
 */
public record GameCommit(
        GameRow game, List<String> events, @Nullable IdempotencyRecord reply) {

    private static final String INSERT = """
            with game as (
                insert into games (version, format, state, listed, changed_at, deadline, closes_at,
                                   id, kind, seed, rules, created_at)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) returning id)
            """;
    /** A locked game counts as a lost race. Waiting for it would hold up every other write of the group. */
    private static final String UPDATE = """
            with game as (
                update games set version = ?, format = ?, state = ?, listed = ?, changed_at = ?, deadline = ?, closes_at = ?
                where id = (select id from games where id = ? and version = ? for no key update skip locked)
                returning id)
            """;

    private static final String APPEND = """
            insert into events (game_id, seq, request, body)
            select id, ? + n, ?, body from game, unnest(?::text[]) with ordinality as event(body, n)
            """;
    private static final String APPEND_AND_KEEP_ANSWER = ", log as (" + APPEND + """
            ) insert into replies (game_id, key_hash, request_hash, answer, creates, created_at)
            select id, ?, ?, ?, ?, ? from game
            """;

    /** It counts at least one row if it takes effect. */
    String sql() {
        return (isNew() ? INSERT : UPDATE) + (reply == null ? APPEND : APPEND_AND_KEEP_ANSWER);
    }

    void bind(PreparedStatement statement) throws SQLException {
        var values = new ArrayList<@Nullable Object>();
        Collections.addAll(values, game.version, game.format, game.state, game.listed);
        Collections.addAll(values, game.changedAt, game.deadline, game.closesAt, game.id);
        values.addAll(isNew() ? List.of(game.kind, game.seed, game.rules, game.createdAt) : List.of(versionBefore()));
        Collections.addAll(values, versionBefore(), versionBefore() + 1, events.toArray(String[]::new));
        if (reply != null) {
            Collections.addAll(values, reply.keyHash, reply.requestHash, reply.answer, isNew(), game.changedAt);
        }
        for (int i = 0; i < values.size(); i++) {
            var value = values.get(i);
            statement.setObject(i + 1, value instanceof Instant instant ? instant.atOffset(ZoneOffset.UTC) : value);
        }
    }

    private int versionBefore() {
        return game.version - events.size();
    }

    private boolean isNew() {
        return versionBefore() == 0;
    }
}
