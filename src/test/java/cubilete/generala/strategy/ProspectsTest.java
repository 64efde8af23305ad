package cubilete.generala.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cubilete.generala.rules.Box;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class ProspectsTest {

    @Property(tries = 40, seed = "3", shrinking = ShrinkingMode.OFF)
    void everyDistributionAddsUpToOneAndHasTheSolutionsMean(@ForAll long seed) {
        var solution = Solution.solve(Games.randomRules(new Random(seed), 7));
        var prospects = Prospects.of(solution);
        for (int state : solution.scoring().statesFromTheEnd()) {
            var bins = prospects.toCome(state);
            double all = 0;
            double mean = 0;
            for (int bin = 0; bin < bins.length; bin++) {
                all += bins[bin];
                mean += (double) bins[bin] * bin * prospects.binWidth();
            }
            assertThat(all).isCloseTo(1, within(1e-5));
            assertThat(mean).isCloseTo(solution.toCome(state), within(1e-2));
        }
    }

    @Test
    void aimingAtALastBoxReachesItWithItsOdds() {
        var rules = Games.oneRoundOfFullOrGenerala(Map.of(Box.FULL, 3, Box.GENERALA, 5), 0);
        var solution = Solution.solve(rules);
        var forPoints = IntStream.range(0, Scoring.STATES)
                .mapToObj(Prospects.of(solution)::toCome)
                .toArray(float[][]::new);
        int start = solution.scoring().start();
        assertThat(forPoints[start][5]).isLessThan(0.045f);
        assertThat(new Reach(solution.scoring(), 1, forPoints).chance(start, 5)).isCloseTo(0.046028643, within(1e-6));
    }

    @Test
    void theWidestRulesWeighWhatTheySayAndUnderSixteenMegabytes() {
        var solution = Solution.solve(Games.widest());
        var prospects = Prospects.of(solution);
        long claimed = (long) solution.bytes() + prospects.bytes();
        assertThat(Games.weigh(solution)).isBetween(solution.bytes() / 2L, (long) solution.bytes());
        assertThat(Games.weigh(prospects)).isBetween(claimed * 9 / 10, claimed);
        assertThat(claimed).isLessThan(16_000_000);
    }
}
