package cubilete.platform.db;

import com.google.common.collect.Lists;
import cubilete.platform.EventLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;

/**
 * Lets statements that arrive together share a round trip, and writes a flush to disk. Nothing waits for company: a
 * batch is whatever arrived while the last one ran. None joins a batch that has begun, so no answer is stale.
 *
 * @param <T> what is asked
 * @param <R> its answer
 */
public final class Batcher<T, R> {
    private record Waiting<T, R>(T item, CompletableFuture<R> answer) {}

    /** Each size of batch is another statement for the database to plan and keep. */
    private static final int MAX_ITEMS = 32;

    /** No longer than the number of requests that the service admits. */
    private final BlockingQueue<Waiting<T, R>> queue = new LinkedBlockingQueue<>();

    private final Executor threads;
    private final Jdbc jdbc;
    private final Function<List<T>, List<R>> work;

    /** {@code work} answers each item, in order. Its failure may come wrapped in a {@code CompletionException}. */
    public Batcher(String name, Jdbc jdbc, Function<List<T>, List<R>> work) {
        this.jdbc = jdbc;
        this.work = work;
        threads = Executors.newFixedThreadPool(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), task -> {
            var thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    public R submit(T item) {
        EventLoop.leave();
        return jdbc.mayBatch()
                ? submitSoon(item).join()
                : work.apply(List.of(item)).get(0);
    }

    /** For a caller who may batch, and does not wait. What follows the answer runs on the batch's thread, and must be brief. */
    public CompletableFuture<R> submitSoon(T item) {
        var waiting = new Waiting<T, R>(item, new CompletableFuture<>());
        queue.add(waiting);
        threads.execute(this::runQueue);
        return waiting.answer();
    }

    private void runQueue() {
        var all = new ArrayList<Waiting<T, R>>();
        queue.drainTo(all);
        try {
            for (var batch : Lists.partition(all, MAX_ITEMS)) {
                var answers = work.apply(batch.stream().map(Waiting::item).toList());
                for (int i = 0; i < batch.size(); i++) {
                    batch.get(i).answer().complete(answers.get(i));
                }
            }
        } catch (RuntimeException | Error e) {
            // Later batches fail with it, or each would wait out the same outage.
            all.forEach(waiting -> waiting.answer().completeExceptionally(e));
        }
    }
}
