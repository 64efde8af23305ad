package cubilete.club.game;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import cubilete.club.ClubKey;
import cubilete.club.log.ClubEvent;
import cubilete.club.standings.Result;
import cubilete.game.GameReport;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Some reports of one game, in order, and what the club knew of it.
 *
 * @param before null if these are its first
 */
public record GameUpdate(ClubGame game, GameReport.@Nullable Summary before, List<GameReport> reports) {

    public UUID id() {
        return game.id;
    }

    /** Null if it is gone. */
    public GameReport.@Nullable Summary after() {
        return reports.get(reports.size() - 1).summary();
    }

    /** Whether it was so at any time from before these reports to after them. */
    public boolean hasBeen(Predicate<GameReport.Summary> so) {
        return summaries().anyMatch(so);
    }

    /** The report that says what result it has now, if that is another than before. */
    Optional<GameReport> ruling() {
        return Streams.findLast(reports.stream().filter(GameReport::changesResult));
    }

    /** Whether it has another status, other players or another result. An undo may bring back one who was erased. */
    boolean isMoreThanTurns() {
        var after = after();
        return before == null
                || after == null
                || before.status() != after.status()
                || !before.players().equals(after.players())
                || !before.invited().equals(after.invited())
                || !before.everyone().equals(after.everyone())
                || ruling().isPresent();
    }

    Stream<Result> results() {
        return ruling().filter(GameReport::bringsResult).stream()
                .flatMap(report ->
                        Result.of(new ClubKey(game.clubId, game.id), requireNonNull(game.finishedAt), report).stream());
    }

    Stream<ClubEvent> events() {
        var last = Streams.findLast(summaries()).orElseThrow();
        return reports.stream()
                .flatMap(report -> report.news().stream().map(news -> ClubEvent.ofGame(last, game.id, report, news)));
    }

    private Stream<GameReport.Summary> summaries() {
        return Stream.concat(Stream.of(before), reports.stream().map(GameReport::summary))
                .filter(Objects::nonNull);
    }
}
