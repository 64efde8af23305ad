package cubilete.platform.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.platform.compute.ComputePool.Job;
import cubilete.platform.limits.Budget;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ComputePoolTest {

    private final MeterRegistry metrics = new SimpleMeterRegistry();
    private final ComputePool compute = new ComputePool(metrics);
    private final CompletableFuture<String> gate = new CompletableFuture<>();

    private CompletableFuture<String> block(Job job) {
        return compute.run(job, Budget.UNLIMITED, gate::join);
    }

    @AfterEach
    void release() {
        gate.complete("done");
    }

    @Test
    void aFullPoolRefusesAtOnceAndOtherWorkGoesOn() {
        var running = List.of(block(Job.SIMULATION), block(Job.SIMULATION));
        assertThatThrownBy(() -> block(Job.SIMULATION).join())
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.UNAVAILABLE));
        assertThat(compute.run(Job.SOLVE, Budget.UNLIMITED, () -> 1).join()).isEqualTo(1);
        release();
        running.forEach(CompletableFuture::join);
        assertThat(block(Job.SIMULATION).join()).isEqualTo("done");
    }

    @Test
    void aCallerWhoCannotPayKeepsNoPlace() {
        var refusal = ErrorCode.TOO_MANY_REQUESTS.because("limit.rate", "rate", 1);
        Budget spent = requests -> {
            throw refusal;
        };
        for (int attempt = 0; attempt < 5; attempt++) {
            assertThatThrownBy(() -> compute.run(Job.SIMULATION, spent, () -> 1).join())
                    .isSameAs(refusal);
        }
    }

    @Test
    void requestsForOneKeyShareOneSolveAndOnePrice() {
        var cache = new SolveCache<String, String>("test", String::length, compute, metrics);
        var payments = new AtomicInteger();
        var answers = IntStream.range(0, 50)
                .mapToObj(each -> cache.get("rules", Job.SOLVE, price -> payments.incrementAndGet(), gate::join))
                .toList();
        release();
        assertThat(answers.stream().map(CompletableFuture::join)).containsOnly("done");
        assertThat(payments).hasValue(1);
    }

    @Test
    void theCacheIsBoundedBySize() {
        long aSixtiethOfTheHeap = Runtime.getRuntime().maxMemory() / 60;
        var cache = new SolveCache<Integer, Integer>("test", value -> aSixtiethOfTheHeap, compute, metrics);
        IntStream.range(0, 30)
                .forEach(key -> assertThat(cache.get(key, Job.SOLVE, Budget.UNLIMITED, () -> key)
                                .join())
                        .isEqualTo(key));
        await().until(() -> metrics.get("cache.size").gauge().value() <= 6);
    }
}
