package cubilete.store;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;

/**
 * Lets requests that need the database at the same moment share one round trip, and one flush of its log. Nothing waits
 * for company: a batch is whatever arrived while the last one was under way.
 *
 * @param <I> what each request brings
 * @param <O> what it gets back
 */
final class Batcher<I, O> {

    private record Job<I, O>(I input, CompletableFuture<O> output) {}

    private static final int LANES =
            Integer.getInteger("lanes", Math.max(1, Runtime.getRuntime().availableProcessors() / 2));

    /** No longer than the number of requests that the service admits. */
    private final BlockingQueue<Job<I, O>> waiting = new LinkedBlockingQueue<>();

    private final Function<List<I>, List<O>> work;
    private final Executor lanes;

    /** {@code work} gives one output for each input, in order. */
    Batcher(String name, Function<List<I>, List<O>> work) {
        this.work = work;
        lanes = Executors.newFixedThreadPool(LANES, lane -> {
            var thread = new Thread(lane, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    O submit(I input) {
        var job = new Job<I, O>(input, new CompletableFuture<>());
        waiting.add(job);
        lanes.execute(this::runWaiting);
        return job.output().join();
    }

    private void runWaiting() {
        var jobs = new ArrayList<Job<I, O>>();
        if (waiting.drainTo(jobs) == 0) {
            return;
        }
        try {
            var outputs = work.apply(jobs.stream().map(Job::input).toList());
            for (int i = 0; i < jobs.size(); i++) {
                jobs.get(i).output().complete(outputs.get(i));
            }
        } catch (RuntimeException | Error e) {
            jobs.forEach(job -> job.output().completeExceptionally(e));
        }
    }
}
