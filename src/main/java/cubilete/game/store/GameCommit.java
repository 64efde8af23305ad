package cubilete.game.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.platform.retry.SealedAnswer;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One change to one game: its new row, the events that lead to it, and the answer to keep, if any. It takes
 * effect only if the game is still as it was read.
 *
 * @param basis null for a new game
 * @param events each as {@link #line} gives it
 * @param report for the outbox, if the game's owner should hear of this
 */
public record GameCommit(
        GameRow game,
        @Nullable Basis basis,
        List<String> events,
        @Nullable SealedAnswer answer,
        @Nullable String report) {

    /** The row that a change follows. Its version would not do: after a failover, another move may have that number. */
    public record Basis(Instant changedAt, String state) {}

    /** A row's header and its entry in the index. */
    private static final long ROW_OVERHEAD = 100;

    // These have as many values as the real ones, and of the same types, so that all saves share their statements.
    private static final Expression NO_ORIGIN = Expression.row("game_origin", null, new byte[0], null, null, null, 0);
    private static final Expression NO_ANSWER = Expression.row("game_answer", null, null, new byte[0]);

    /** An event, with the state that it left if that is to be kept. JSON holds no raw tab. */
    public static String line(String event, @Nullable String checkpoint) {
        return checkpoint == null ? event : event + "\t" + checkpoint;
    }

    /** About what it adds to the database, in bytes. */
    public long size() {
        long size = ROW_OVERHEAD + bytesOf(game.state) + (isNew() ? bytesOf(game.rules) : 0);
        for (var event : events) {
            size += ROW_OVERHEAD + bytesOf(event);
        }

        size += report == null ? 0 : ROW_OVERHEAD + report.length();
        return answer == null ? size : size + ROW_OVERHEAD + answer.bytes().length;
    }

    int versionBefore() {
        return game.version - events.size();
    }

    boolean isNew() {
        return basis == null;
    }

    /** Whether its answer must be found by the key alone. */
    boolean claimsKey() {
        return answer != null && isNew();
    }

    /** True if it takes effect. */
    Expression call(boolean grouped) {
        var save = Expression.call("save_game", game.id, head(), follows(), origin(), lines(), report, kept(), grouped);
        return answer != null && isNew()
                ? Expression.call("claim_key", answer.keyHash(), game.id, game.changedAt)
                        .andThen(save)
                : save;
    }

    private Expression head() {
        return Expression.row(
                "game_head",
                game.version,
                game.state,
                game.listed,
                game.awaitsComputer,
                game.changedAt,
                game.deadline,
                game.closesAt);
    }

    private Expression follows() {
        return Expression.row(
                "game_basis",
                versionBefore(),
                basis == null ? null : basis.changedAt(),
                basis == null ? null : basis.state());
    }

    private Expression origin() {
        return isNew()
                ? Expression.row("game_origin", game.kind, game.seed, game.rules, game.createdAt, game.topic, game.lane)
                : NO_ORIGIN;
    }

    private Expression kept() {
        return answer == null
                ? NO_ANSWER
                : Expression.row("game_answer", answer.keyHash(), answer.requestHash(), answer.bytes());
    }

    /** The events as lines of UTF-8. The driver would copy an array of them four times over. */
    private byte[] lines() {
        int length = events.stream().mapToInt(event -> bytesOf(event) + 1).sum();
        var lines = ByteBuffer.allocate(Math.max(0, length - 1));
        for (var event : events) {
            lines.put(event.getBytes(UTF_8));
            if (lines.hasRemaining()) {
                lines.put((byte) '\n');
            }
        }
        return lines.array();
    }

    private static int bytesOf(String text) {
        return text.getBytes(UTF_8).length;
    }
}
