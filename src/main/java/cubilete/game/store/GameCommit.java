package cubilete.game.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One change to one game: its new row, the events that lead to it, and the answer to keep, if any. It is a single
 * statement, which takes effect only if the game is still as it was read.
 *
 * @param basis null for a new game
 * @param events each as {@link #line} gives it
 * @param report for the outbox, if something follows the game and should hear of this
 * @param rewritten earlier events that now read otherwise
 */
public record GameCommit(
        GameRow game,
        @Nullable Basis basis,
        List<String> events,
        @Nullable IdempotencyRecord answer,
        @Nullable String report,
        List<EventRow> rewritten) {

    /** The row that a change follows. Its version would not do: after a failover, another move may have that number. */
    public record Basis(Instant changedAt, String state) {}

    /** A replica that freezes must not keep its games locked. Set for each transaction, since a pooler keeps no session. */
    static final String BOUND_IDLE_TIME = "set_config('idle_in_transaction_session_timeout', '10s', true)";

    /** A row's header and its entry in the index. */
    private static final long ROW_OVERHEAD = 100;

    private static final String INSERT = """
            with game as (
                insert into games (version, format, state, listed, listed_later, changed_at, deadline, closes_at, id, kind, seed, rules, created_at, topic)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) returning id, %s)
            """.formatted(BOUND_IDLE_TIME);

    /** A locked game counts as a lost race. Waiting for it would hold up every other write of the group. */
    private static final String UPDATE = """
            with game as (
                update games set version = ?, format = ?, state = ?, listed = ?, listed_later = ?, changed_at = ?, deadline = ?, closes_at = ?
                where id = (select id from games where id = ? and version = ? and changed_at = ? and state = ?
                            for no key update skip locked)
                returning id, %s)
            """.formatted(BOUND_IDLE_TIME);

    private static final String REPORT = """
            , report as (insert into game_outbox (game_id, seq, topic, body) select id, ?, ?, ? from game)
            """;

    /** A checkpoint holds names too. Without it a past state only takes longer. */
    private static final String REWRITE = """
            , rewrite as (
                update events set body = new.body, checkpoint = null
                from game, unnest(?::integer[], ?::text[]) as new(seq, body)
                where game_id = game.id and events.seq = new.seq)
            """;

    /** The events go as lines of UTF-8. The driver would copy an array of them four times over. */
    private static final String APPEND = """
            insert into events (game_id, seq, request, body, checkpoint)
            select id, ? + n, ?, split_part(line, chr(9), 1), nullif(split_part(line, chr(9), 2), '')
            from game, unnest(string_to_array(convert_from(?, 'UTF8'), chr(10))) with ordinality as event(line, n)
            """;

    private static final String APPEND_AND_KEEP_ANSWER = ", log as (" + APPEND + """
            ) insert into replies (game_id, key_hash, request_hash, answer, creates, created_at)
            select id, ?, ?, ?, ?, ? from game
            """;

    /** An event, with the state that it left if that is to be kept. JSON holds no raw tab. */
    public static String line(String event, @Nullable String checkpoint) {
        return checkpoint == null ? event : event + "\t" + checkpoint;
    }

    /** About what it adds to the database, in bytes. */
    public long size() {
        long size = ROW_OVERHEAD + Utf8.encodedLength(game.state) + (isNew() ? Utf8.encodedLength(game.rules) : 0);
        for (var event : events) {
            size += ROW_OVERHEAD + Utf8.encodedLength(event);
        }
        size += rewritten.stream().mapToLong(event -> event.body.length()).sum();
        size += report == null ? 0 : ROW_OVERHEAD + report.length();
        return answer == null ? size : size + ROW_OVERHEAD + answer.answer.length;
    }

    boolean isNew() {
        return basis == null;
    }

    /** It counts at least one row if it takes effect. */
    String sql() {
        return (isNew() ? INSERT : UPDATE)
                + (report == null ? "" : REPORT)
                + (rewritten.isEmpty() ? "" : REWRITE)
                + (answer == null ? APPEND : APPEND_AND_KEEP_ANSWER);
    }

    void bind(PreparedStatement statement) throws SQLException {
        int versionBefore = game.version - events.size();
        var values = new ArrayList<@Nullable Object>();
        Collections.addAll(values, game.version, game.format, game.state, game.listed, game.listedLater);
        Collections.addAll(values, game.changedAt, game.deadline, game.closesAt, game.id);
        values.addAll(
                basis == null
                        ? Arrays.asList(game.kind, game.seed, game.rules, game.createdAt, game.topic)
                        : List.of(versionBefore, basis.changedAt(), basis.state()));
        if (report != null) {
            Collections.addAll(values, game.version, game.topic, report);
        }
        if (!rewritten.isEmpty()) {
            values.add(rewritten.stream().mapToInt(event -> event.seq).toArray());
            values.add(rewritten.stream().map(event -> event.body).toArray(String[]::new));
        }
        Collections.addAll(values, versionBefore, versionBefore + 1, lines());
        if (answer != null) {
            Collections.addAll(
                    values,
                    answer.keyHash,
                    answer.requestHash,
                    answer.answer,
                    isNew() || answer.creates,
                    game.changedAt);
        }
        for (int i = 0; i < values.size(); i++) {
            var value = values.get(i);
            if (value instanceof byte[] bytes) {
                // As an array it would be copied.
                statement.setBinaryStream(i + 1, new ByteArrayInputStream(bytes), bytes.length);
            } else {
                statement.setObject(i + 1, value instanceof Instant instant ? instant.atOffset(ZoneOffset.UTC) : value);
            }
        }
    }

    private byte[] lines() {
        int length =
                events.stream().mapToInt(event -> Utf8.encodedLength(event) + 1).sum();
        var lines = ByteBuffer.allocate(Math.max(0, length - 1));
        for (var event : events) {
            lines.put(event.getBytes(UTF_8));
            if (lines.hasRemaining()) {
                lines.put((byte) '\n');
            }
        }
        return lines.array();
    }
}
