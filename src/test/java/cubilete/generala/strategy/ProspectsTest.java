package cubilete.generala.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.openjdk.jol.info.GraphLayout;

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
    void theWidestRulesWeighWhatTheySayAndUnderSixteenMegabytes() {
        var solution = Solution.solve(Games.widest());
        var prospects = Prospects.of(solution);
        long claimed = solution.bytes() + prospects.bytes();
        assertThat(GraphLayout.parseInstance(solution).totalSize())
                .isBetween(solution.bytes() / 2L, (long) solution.bytes());
        assertThat(GraphLayout.parseInstance(prospects).totalSize()).isBetween(claimed * 9 / 10, claimed);
        assertThat(claimed).isLessThan(16_000_000);
    }
}
