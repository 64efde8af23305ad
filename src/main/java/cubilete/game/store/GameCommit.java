package cubilete.game.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One change to one game: its new row, the events that lead to it, and the answer to keep, if any. It takes
 * effect only if the game is still as it was read.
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

    /** A row's header and its entry in the index. */
    private static final long ROW_OVERHEAD = 100;

    private static final byte[] NO_BYTES = {};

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
        return answer == null ? size : size + ROW_OVERHEAD + answer.sealed().length;
    }

    int versionBefore() {
        return game.version - events.size();
    }

    boolean isNew() {
        return basis == null;
    }

    /** Whether its answer must be found by the key alone. */
    boolean claimsKey() {
        return answer != null && (isNew() || answer.creates());
    }

    /** True if it takes effect. */
    FunctionCall call(boolean grouped) {
        var values = new ArrayList<@Nullable Object>();
        Collections.addAll(values, game.id, game.version, game.state, game.listed);
        Collections.addAll(values, game.changedAt, game.deadline, game.closesAt, game.topic, versionBefore());
        if (basis == null) {
            Collections.addAll(values, null, null, game.kind, game.seed, game.rules, game.createdAt);
        } else {
            Collections.addAll(values, basis.changedAt(), basis.state(), null, NO_BYTES, null, null);
        }
        Collections.addAll(values, lines(), report);
        values.add(rewritten.stream().mapToInt(event -> event.seq).toArray());
        values.add(rewritten.stream().map(event -> event.body).toArray(String[]::new));
        if (answer == null) {
            Collections.addAll(values, null, null, NO_BYTES, grouped);
            return FunctionCall.of("save_game", values.toArray());
        }
        Collections.addAll(values, answer.keyHash(), answer.requestHash(), answer.sealed(), grouped);
        var save = FunctionCall.of("save_game", values.toArray());
        return claimsKey()
                ? FunctionCall.of("claim_key", answer.keyHash(), game.id, game.changedAt)
                        .andThen(save)
                : save;
    }

    /** The events as lines of UTF-8. The driver would copy an array of them four times over. */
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
