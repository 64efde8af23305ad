package cubilete.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundRobinTest {

    private static List<Integer> players(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 100, 1_000})
    void everyoneMeetsEveryoneOnceBeforeAnyoneTwiceAndBeginsEveryOtherGame(int count) {
        var tables = new ArrayList<List<Integer>>();
        for (int round = 1; round <= Format.MAX_ROUNDS; round++) {
            var next = RoundRobin.next(players(count), 2, tables, new Random(count))
                    .orElseThrow();
            tables.addAll(next);

            assertThat(next.stream().flatMap(List::stream).sorted().toList()).isEqualTo(players(count));
            var meetings = HashMultiset.create(Lists.transform(tables, Set::copyOf));
            int most = 1 + (round - 1) / (count - 1);
            assertThat(meetings.entrySet()).allMatch(pair -> pair.getCount() <= most);
            var begun = HashMultiset.create(Lists.transform(tables, table -> table.get(0)));
            assertThat(players(count).stream().map(begun::count).distinct()).isSubsetOf(round / 2, (round + 1) / 2);
        }
    }

    @Test
    void itGivesWayOnceAnyoneHasComeOrGone() {
        var first = RoundRobin.next(players(6), 2, List.of(), new Random(1)).orElseThrow();

        assertThat(RoundRobin.next(players(8), 2, first, new Random(1))).isEmpty();
        assertThat(RoundRobin.next(players(4), 2, first, new Random(1))).isEmpty();
        assertThat(RoundRobin.next(List.of(0, 1, 2, 3, 4, 9), 2, first, new Random(1)))
                .isEmpty();
    }
}
