package cubilete.club.records;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import cubilete.club.standings.Costs;
import cubilete.club.standings.Result;
import cubilete.error.ErrorCode;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Tells the games that a club has already from those that are new to it. */
final class Sifting {

    /** A game that was sent, as the club would store it. */
    record Sent(Claim claim, List<Result> rows) {

        Result first() {
            return rows.get(0);
        }
    }

    /** What two equal rows of a sheet share. */
    private record Likeness(String kind, @Nullable LocalDate day, Set<Total> totals) {

        static Likeness of(List<Result> game, @Nullable LocalDate day) {
            return new Likeness(
                    game.get(0).kind,
                    day,
                    game.stream().map(row -> new Total(row.memberId, row.total)).collect(toSet()));
        }
    }

    private record Total(UUID member, @Nullable Integer points) {}

    private record Figures(Total total, int contested, int wins, Costs costs) {}

    private Sifting() {}

    /** Those whose ids the club does not have. One that it has must be the same. */
    static List<Sent> byId(List<Sent> games, Map<UUID, List<Result>> stored) {
        for (var game : games) {
            var known = stored.get(game.first().gameId);
            if (known != null && !isSame(game, known)) {
                throw ErrorCode.RESULT_DIFFERS.because(
                        "club.result-differs",
                        "id",
                        game.first().id(),
                        "place",
                        game.claim().place().subject());
            }
        }
        return games.stream()
                .filter(game -> !stored.containsKey(game.first().gameId))
                .toList();
    }

    /** For games that came with no id: each that is stored stands for one that is equal, and the rest are new. */
    static List<Sent> byCount(List<Sent> games, Collection<List<Result>> stored) {
        var dayAt = new HashMap<Instant, LocalDate>();
        games.forEach(game -> dayAt.put(game.first().finishedAt, game.first().recordedDay));
        var spare = stored.stream()
                .collect(groupingBy(game ->
                        Likeness.of(game, dayAt.getOrDefault(game.get(0).finishedAt, game.get(0).recordedDay))));
        var fresh = new ArrayList<Sent>();
        // A bare day fits any game of that day, so those with a moment choose first.
        for (var game : games.stream()
                .sorted(Comparator.comparing(each -> !each.claim().playedAt().isExact()))
                .toList()) {
            var alike = spare.getOrDefault(Likeness.of(game.rows(), game.first().recordedDay), List.of());
            int at = Iterables.indexOf(
                    alike,
                    known -> game.claim().playedAt().fits(known.get(0))
                            && (!game.claim().saysWhoWon() || winners(known).equals(winners(game.rows()))));
            if (at < 0) {
                fresh.add(game);
            } else {
                alike.remove(at);
            }
        }
        return fresh;
    }

    private static boolean isSame(Sent game, List<Result> known) {
        return game.first().kind.equals(known.get(0).kind)
                && game.claim().playedAt().fits(known.get(0))
                && figures(game.rows()).equals(figures(known));
    }

    private static Set<Figures> figures(List<Result> game) {
        return game.stream()
                .map(row -> new Figures(new Total(row.memberId, row.total), row.contested, row.wins, row.costs))
                .collect(toSet());
    }

    private static Set<UUID> winners(List<Result> game) {
        return game.stream()
                .filter(row -> row.wins > 0)
                .map(row -> row.memberId)
                .collect(toSet());
    }
}
