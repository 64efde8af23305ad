package cubilete.club.service;

import static java.util.Objects.requireNonNull;

import cubilete.club.ClubEvent;
import cubilete.club.ClubGame;
import cubilete.engine.Status;
import cubilete.game.GameReport;
import cubilete.game.GameReport.Happening;
import cubilete.game.codec.ReportCodec;
import cubilete.platform.outbox.Notice;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What some reports, taken in order, do to what a club knows of one game.
 *
 * @param before null if these are its first
 * @param takesBackResult whether the result that it may have had no longer stands
 * @param result the game as it last finished, if that now counts and has yet to
 */
record GameUpdate(
        @Nullable ClubGame before,
        ClubGame after,
        List<ClubEvent> events,
        boolean takesBackResult,
        @Nullable ClubGame result,
        boolean isActivity) {
    /** Empty if they have all been counted before, or only tell that a game which was never heard of is gone. */
    static Optional<GameUpdate> of(@Nullable ClubGame known, List<Notice> notices) {
        GameUpdate update = known == null ? null : new GameUpdate(known, known, List.of(), false, null, false);
        for (var notice : notices) {
            var report = ReportCodec.read(notice.body());
            if (update == null && report.summary() != null) {
                update = new GameUpdate(
                        null, ClubGame.unheardOf(notice.subject(), report.summary()), List.of(), false, null, false);
            }
            if (update != null && notice.seq() > update.after.handled()) {
                update = update.with(notice.seq(), report);
            }
        }
        return Optional.ofNullable(update).filter(made -> !made.after.equals(known));
    }

    int handledBefore() {
        return before == null ? 0 : before.handled();
    }

    /** Whether it has another status or other players. An undo may bring back one who was erased. */
    boolean changesSeats() {
        var was = before == null ? null : before.summary();
        var is = after.summary();
        return was == null
                || is == null
                || was.status() != is.status()
                || !was.players().equals(is.players())
                || !was.invited().equals(is.invited())
                || !was.everyone().equals(is.everyone());
    }

    boolean mayAnswerInvitations() {
        var was = before == null ? null : before.summary();
        return (was != null && !was.invited().isEmpty())
                || events.stream().anyMatch(event -> event.type() == ClubEvent.Type.INVITED);
    }

    boolean hasStoppedWaiting() {
        return changesSeats() && (after.summary() == null || after.summary().status() == Status.PLAYING);
    }

    private GameUpdate with(int seq, GameReport report) {
        var game = after.after(seq, report);
        var told = report.news().stream().map(news -> ClubEvent.ofGame(game.kind(), game.id(), report, news));
        boolean changesResult = Stream.of(
                        Happening.FINISHED, Happening.REOPENED, Happening.CORRECTED, Happening.DELETED)
                .anyMatch(report::tells);
        boolean counts =
                game.finishedAt() != null && requireNonNull(game.summary()).rated();
        var newResult = counts ? game : null;
        return new GameUpdate(
                before,
                game,
                Stream.concat(events.stream(), told).toList(),
                takesBackResult || (changesResult && before != null && before.finishedAt() != null),
                changesResult ? newResult : result,
                isActivity || !report.tells(Happening.EXPIRED));
    }
}
