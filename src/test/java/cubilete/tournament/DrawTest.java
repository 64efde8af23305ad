package cubilete.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrawTest {

    private static List<Integer> players(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    private static long secondMeetings(int players, int tableSize, int rounds, long seed) {
        var lot = new Random(seed);
        var tables = new ArrayList<List<Integer>>();
        for (int round = 0; round < rounds; round++) {
            tables.addAll(Draw.of(players(players), tableSize, tables, lot));
        }
        var pairs = tables.stream()
                .flatMap(table -> Sets.combinations(Set.copyOf(table), 2).stream())
                .map(TreeSet::new)
                .map(List::copyOf)
                .toList();
        return pairs.size() - pairs.stream().distinct().count();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 7, 20})
    void everyCountOfPlayersIsSeatedOnceAtTheFewestEvenTables(int tableSize) {
        var lot = new Random(tableSize);
        for (int count = 2; count <= Format.MAX_PLAYERS; count++) {
            var tables = Draw.of(players(count), tableSize, List.of(), lot);
            var sizes = tables.stream().mapToInt(List::size).summaryStatistics();
            boolean oneWouldBeAlone = tableSize == 2 && count % 2 == 1;

            assertThat(tables.stream().flatMap(List::stream).sorted().toList()).isEqualTo(players(count));
            assertThat(sizes.getMin()).as("%s players", count).isGreaterThanOrEqualTo(Math.max(2, sizes.getMax() - 1));
            assertThat(tables.stream().filter(table -> table.size() > tableSize))
                    .hasSize(oneWouldBeAlone ? 1 : 0);
            assertThat(tables).hasSize(oneWouldBeAlone ? count / 2 : (int) Math.ceil((double) count / tableSize));
        }
    }

    @Test
    void fromSixteenPlayersUpNobodyMeetsAgainInThreeRoundsAtTablesOfFour() {
        for (int count = 16; count <= Format.MAX_PLAYERS; count++) {
            assertThat(secondMeetings(count, 4, 3, count))
                    .as("%s players", count)
                    .isZero();
        }
    }

    @Test
    void sixteenPlayersNeedNoLuckForThat() {
        assertThat(LongStream.range(0, 500).map(seed -> secondMeetings(16, 4, 3, seed)))
                .containsOnly(0L);
    }

    /** Two tables of four can at best split two and two, which repeats four pairs. */
    @ParameterizedTest
    @CsvSource({"8, 4, 2, 4", "4, 2, 3, 0", "4, 4, 3, 12", "9, 3, 4, 0", "1000, 4, 20, 0"})
    void secondMeetingsAreAsFewAsCanBe(int players, int tableSize, int rounds, int least) {
        assertThat(secondMeetings(players, tableSize, rounds, 1)).isEqualTo(least);
    }

    @Test
    void thoseWhoHaveLeftOrJustComeAreNoTrouble() {
        var tables = Draw.of(List.of(0, 1, 4, 5), 2, List.of(List.of(0, 1, 2), List.of(3, 4)), new Random(1));

        assertThat(tables).hasSize(2).noneMatch(table -> table.containsAll(List.of(0, 1)));
    }

    @Test
    void whoeverHasBegunFewestBegins() {
        var lot = new Random(1);
        var tables = new ArrayList<List<Integer>>();
        for (int round = 0; round < 8; round++) {
            tables.addAll(Draw.of(players(4), 4, tables, lot));
        }

        assertThat(tables).map(table -> table.get(0)).containsExactlyInAnyOrder(0, 0, 1, 1, 2, 2, 3, 3);
    }
}
