package cubilete.platform.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkQueueTest {

    private record Chore(UUID id, int lane) implements WorkQueue.Task {}

    @Test
    void eachLaneHasOneTurnBeforeAnyHasAnotherAndKeepsItsOrder() {
        var due = Stream.of(1, 1, 1, 1, 2, 3, 3)
                .map(lane -> new Chore(UUID.randomUUID(), lane))
                .toList();
        var line = WorkQueue.inTurns(due);
        assertThat(line.subList(0, 3)).extracting(Chore::lane).containsExactlyInAnyOrder(1, 2, 3);
        assertThat(line.subList(3, 5)).extracting(Chore::lane).containsExactlyInAnyOrder(1, 3);
        assertThat(line).hasSize(7).filteredOn(chore -> chore.lane() == 1).isEqualTo(due.subList(0, 4));
    }
}
