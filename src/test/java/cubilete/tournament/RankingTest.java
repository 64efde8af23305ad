package cubilete.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import cubilete.engine.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RankingTest {

    private static UUID player(int number) {
        return new UUID(0, number);
    }

    private static Format format(Format.RankBy rankBy, int tableSize, int rounds, int finalists) {
        return new Format(
                "Copa",
                "generala",
                tableSize,
                rounds,
                finalists,
                rankBy,
                false,
                null,
                Settings.DicePolicy.ANY,
                false,
                Format.Entry.OPEN,
                false);
    }

    private static List<Entrant> entrants(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> entrant(number, false))
                .toList();
    }

    private static Entrant entrant(int number, boolean withdrawn) {
        var entrant = new Entrant();
        entrant.memberId = player(number);
        entrant.withdrawn = withdrawn;
        return entrant;
    }

    private static Pairing played(int round, List<UUID> members, List<Integer> points) {
        var table = new Pairing();
        table.round = round;
        table.members = members;
        table.points = points;
        table.places = points.stream()
                .map(own ->
                        1 + (int) points.stream().filter(other -> other > own).count())
                .toList();
        return table;
    }

    /** Players' numbers, each followed by their points. */
    private static Pairing table(int round, int... playersAndPoints) {
        var seats = IntStream.range(0, playersAndPoints.length / 2).boxed().toList();
        return played(
                round,
                Lists.transform(seats, seat -> player(playersAndPoints[2 * seat])),
                Lists.transform(seats, seat -> playersAndPoints[2 * seat + 1]));
    }

    private static List<String> rows(List<Ranking.Standing> standings) {
        return Lists.transform(
                standings, row -> row.rank() + ": " + row.member().getLeastSignificantBits() + " " + row.score());
    }

    @ParameterizedTest
    @EnumSource(Format.RankBy.class)
    void fromTwoPlayersToTheMostTheScoresAddUpAndTheRanksFollowThem(Format.RankBy rankBy) {
        var lot = new Random(2);
        var counts = IntStream.rangeClosed(2, Format.MAX_PLAYERS).filter(count -> count <= 100 || count % 50 == 0);
        for (int count : counts.toArray()) {
            var format = format(rankBy, lot.nextInt(2, 21), 2, 0);
            var entrants = entrants(count);
            var tables = new ArrayList<Pairing>();
            for (int round = 1; round <= 2; round++) {
                for (var members : Draw.of(
                        Lists.transform(entrants, entrant -> entrant.memberId), format.tableSize(), List.of(), lot)) {
                    tables.add(played(
                            round,
                            members,
                            lot.ints(members.size(), 0, 6).boxed().toList()));
                }
            }
            var standings = Ranking.of(format, entrants, tables);
            int points = tables.stream()
                    .flatMap(table -> table.points.stream())
                    .mapToInt(Integer::intValue)
                    .sum();

            assertThat(standings.stream().map(Ranking.Standing::member).distinct())
                    .hasSize(count);
            assertThat(standings.stream().mapToInt(Ranking.Standing::points).sum())
                    .isEqualTo(points);
            // A seat is worth half a point on average, at a table of any size.
            assertThat(standings.stream().mapToDouble(Ranking.Standing::score).sum())
                    .isCloseTo(rankBy == Format.RankBy.POINTS ? points : count, within(1e-6));
            assertThat(IntStream.range(1, count).allMatch(at -> follows(standings.get(at - 1), standings.get(at), at)))
                    .as("%s players", count)
                    .isTrue();
            Collections.reverse(tables);
            assertThat(Ranking.of(format, entrants, tables)).isEqualTo(standings);
        }
    }

    private static boolean follows(Ranking.Standing above, Ranking.Standing row, int at) {
        int order = Comparator.comparingDouble(Ranking.Standing::score)
                .thenComparingInt(Ranking.Standing::points)
                .compare(above, row);
        return order >= 0 && row.rank() == (order == 0 ? above.rank() : at + 1);
    }

    @Test
    void aTieCountsHalfAndEqualScoresGoByPointsAndThenAreShared() {
        var tables = List.of(table(1, 0, 30, 1, 12, 2, 12), table(1, 3, 40, 4, 0));

        assertThat(rows(Ranking.of(format(Format.RankBy.PLACES, 3, 1, 0), entrants(5), tables)))
                .containsExactly("1: 3 1.0", "2: 0 1.0", "3: 1 0.25", "3: 2 0.25", "5: 4 0.0");
    }

    @Test
    void theFinalDecidesItsPlayersPlacesAndNobodyPassesThem() {
        var format = format(Format.RankBy.POINTS, 4, 1, 2);
        var entrants = new ArrayList<>(entrants(4));
        entrants.set(0, entrant(0, true));
        var first = table(1, 0, 40, 1, 30, 2, 20, 3, 10);
        var standings = Ranking.of(format, entrants, List.of(first, table(2, 1, 5, 2, 6)));

        assertThat(Ranking.finalists(format, Ranking.of(format, entrants, List.of(first))))
                .containsExactly(player(1), player(2));
        assertThat(rows(standings)).containsExactly("1: 2 20.0", "2: 1 30.0", "3: 3 10.0", "4: 0 40.0");
        assertThat(Ranking.winners(format, standings)).containsExactly(player(2));
    }

    @Test
    void aTournamentThatFinishedWhileAWithdrawalCostNoRankKeepsItsRanks() {
        var stored = new Format(
                "Copa",
                "generala",
                4,
                1,
                0,
                Format.RankBy.POINTS,
                false,
                null,
                Settings.DicePolicy.ANY,
                false,
                Format.Entry.OPEN,
                true);
        var entrants = new ArrayList<>(entrants(3));
        entrants.set(0, entrant(0, true));
        var standings = Ranking.of(stored, entrants, List.of(table(1, 0, 40, 1, 0)));
        assertThat(rows(standings)).containsExactly("1: 0 40.0", "2: 1 0.0", "2: 2 0.0");
        assertThat(Ranking.winners(stored, standings)).containsExactly(player(0));
    }

    @Test
    void oneWhoHasYetToPlaySharesTheLastRankAndPassesNobodyWhoWithdrew() {
        var format = format(Format.RankBy.POINTS, 4, 1, 0);
        var entrants = new ArrayList<>(entrants(3));
        var tables = List.of(table(1, 0, 40, 1, 0));
        assertThat(rows(Ranking.of(format, entrants, tables))).containsExactly("1: 0 40.0", "2: 1 0.0", "2: 2 0.0");
        entrants.set(0, entrant(0, true));
        assertThat(rows(Ranking.of(format, entrants, tables))).containsExactly("1: 1 0.0", "2: 0 40.0", "3: 2 0.0");
    }

    @Test
    void nobodyWinsWithoutAGame() {
        var format = format(Format.RankBy.PLACES, 4, 1, 0);
        assertThat(Ranking.winners(format, Ranking.of(format, entrants(3), List.of())))
                .isEmpty();
    }
}
