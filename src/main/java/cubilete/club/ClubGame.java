package cubilete.club;

import cubilete.engine.Status;
import cubilete.game.GameReport;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a club knows of one of its games.
 *
 * @param handled the number of the last report that it has counted
 * @param summary null once the game is gone
 */
public record ClubGame(
        UUID id,
        int handled,
        String kind,
        GameReport.@Nullable Summary summary,
        Instant createdAt,
        Instant changedAt,
        @Nullable Instant finishedAt) {
    /** Which games to list. A null is any. */
    public record Filter(
            @Nullable String kind,
            @Nullable Status status,
            @Nullable UUID player,
            @Nullable UUID toPlay) {}

    /** Before its first report. */
    public static ClubGame unheardOf(UUID id, GameReport.Summary summary) {
        return new ClubGame(id, 0, summary.kind(), null, summary.createdAt(), summary.createdAt(), null);
    }

    public ClubGame after(int seq, GameReport report) {
        var game = report.summary();
        var ended = report.tells(GameReport.Happening.FINISHED) ? report.at() : finishedAt;
        boolean isOver = game != null && game.status() == Status.FINISHED;
        return new ClubGame(id, seq, kind, game, createdAt, report.at(), isOver ? ended : null);
    }
}
