package cubilete.testing;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Requests that race. */
public final class Together {

    private Together() {}

    /** Runs each task on a thread of its own, all released at once. */
    public static <T> List<T> run(int count, IntFunction<T> task) {
        var threads = Executors.newFixedThreadPool(count);
        var start = new Phaser(count);
        try {
            var results = IntStream.range(0, count)
                    .mapToObj(index -> CompletableFuture.supplyAsync(
                            () -> {
                                start.arriveAndAwaitAdvance();
                                return task.apply(index);
                            },
                            threads))
                    .toList();
            return results.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdown();
        }
    }
}
