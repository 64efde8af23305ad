package cubilete.tournament;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A tournament's standings, from its finished tables. */
public final class Ranking {

    /** A whole point, in parts that any half share of up to 19 others divides. So equal scores are exactly equal. */
    private static final long POINT = 2 * 232_792_560L;

    /** One player's record. {@code score} and {@code points} leave out the final. */
    public record Standing(
            int rank,
            UUID member,
            int played,
            double score,
            int points,
            boolean withdrawn,
            @Nullable Integer finalPlace) {}

    private static final class Tally {
        private final Entrant entrant;
        private int played;
        private long score;
        private int points;
        private boolean isFinalist;
        private @Nullable Integer finalPlace;

        Tally(Entrant entrant) {
            this.entrant = entrant;
        }
    }

    private Ranking() {}

    /** The best first, and equals in the order of {@code entrants}. */
    public static List<Standing> of(Format format, List<Entrant> entrants, List<Pairing> tables) {
        var tallies = new LinkedHashMap<UUID, Tally>();
        entrants.forEach(entrant -> tallies.put(entrant.memberId, new Tally(entrant)));
        for (var table : tables) {
            for (int seat = 0; seat < table.members.size(); seat++) {
                count(format, table, seat, requireNonNull(tallies.get(table.members.get(seat))));
            }
        }
        var order =
                betterFirst(!format.ranksByScoreAlone() && entrants.stream().anyMatch(entrant -> entrant.withdrawn));
        var sorted = tallies.values().stream().sorted(order).toList();
        var standings = new ArrayList<Standing>();
        for (int at = 0; at < sorted.size(); at++) {
            var tally = sorted.get(at);
            int rank = at > 0 && order.compare(sorted.get(at - 1), tally) == 0
                    ? standings.get(at - 1).rank()
                    : at + 1;
            standings.add(new Standing(
                    rank,
                    tally.entrant.memberId,
                    tally.played,
                    (double) tally.score / POINT,
                    tally.points,
                    tally.entrant.withdrawn,
                    tally.finalPlace));
        }
        return standings;
    }

    /** The best of those who are still there. A tie for the last seat goes to whoever entered first. */
    public static List<UUID> finalists(Format format, List<Standing> standings) {
        return standings.stream()
                .filter(standing -> !standing.withdrawn())
                .limit(format.finalists())
                .map(Standing::member)
                .toList();
    }

    public static List<UUID> winners(Format format, List<Standing> standings) {
        return standings.stream()
                .filter(standing -> standing.rank() == 1
                        && standing.played() > 0
                        && (!standing.withdrawn() || format.ranksByScoreAlone()))
                .map(Standing::member)
                .toList();
    }

    private static void count(Format format, Pairing table, int seat, Tally tally) {
        boolean isFinal = format.isFinal(table.round);
        tally.isFinalist |= isFinal;
        if (table.places.isEmpty()) {
            return;
        }
        int place = table.places.get(seat);
        int points = table.points.get(seat);
        tally.played++;
        if (isFinal) {
            tally.finalPlace = place;
            return;
        }
        tally.points += points;
        tally.score += format.rankBy() == Format.RankBy.POINTS ? points * POINT : share(place, table.places);
    }

    /** Of the others whom they placed above, a tie counting half. */
    private static long share(int own, List<Integer> all) {
        long halves =
                all.stream().mapToInt(other -> 1 + Integer.signum(other - own)).sum() - 1L;
        return halves * POINT / (2L * (all.size() - 1));
    }

    /**
     * Finalists come first. Once anyone has withdrawn, those who have stayed and played come before the others, among the
     * finalists and among the rest.
     */
    private static Comparator<Tally> betterFirst(boolean hasLeavers) {
        var byScore = Comparator.<Tally>comparingLong(tally -> -tally.score).thenComparingInt(tally -> -tally.points);
        return Comparator.<Tally, Boolean>comparing(tally -> !tally.isFinalist)
                .thenComparing(tally -> hasLeavers && (tally.entrant.withdrawn || tally.played == 0))
                .thenComparing((one, other) -> one.finalPlace != null && other.finalPlace != null
                        ? one.finalPlace.compareTo(other.finalPlace)
                        : byScore.compare(one, other));
    }
}
