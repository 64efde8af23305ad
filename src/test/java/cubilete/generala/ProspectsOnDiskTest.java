package cubilete.generala;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.generala.strategy.Bots;
import cubilete.generala.strategy.Prospects;
import cubilete.generala.strategy.Simulation;
import cubilete.generala.strategy.Solution;
import cubilete.platform.compute.TableFile;
import cubilete.platform.json.Json;
import cubilete.platform.limits.Budget;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProspectsOnDiskTest {

    @Test
    void aChampionPlaysTheSameFromTablesOnDisk() throws IOException {
        var rules = HouseRulesJson.RULES.read(
                "", Json.parse("{\"boxes\": [\"sixes\", \"full\", \"poker\", \"generala\"]}"));
        var solution = Solution.solve(rules);
        var inMemory = Prospects.of(solution);
        Function<Prospects, Object> play = tables -> Simulation.run(
                rules,
                List.of(BotLevel.CHAMPION, BotLevel.OPTIMAL),
                300,
                Seed.of("disk"),
                new Bots(any -> solution, any -> tables));
        try (var file = TableFile.write(Prospects.ROWS, inMemory::row)) {
            var onDisk = Prospects.from(solution, file.reader(Budget.UNLIMITED));
            assertThat(play.apply(onDisk)).isEqualTo(play.apply(inMemory));
            assertThat(IntStream.range(0, Prospects.ROWS))
                    .allMatch(row -> Arrays.equals(onDisk.row(row), inMemory.row(row)));
        }
    }
}
