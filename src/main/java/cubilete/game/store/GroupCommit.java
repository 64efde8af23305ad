package cubilete.game.store;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;

/**
 * Lets writes that arrive together share a round trip and a flush to disk. Nothing waits for company: a group is
 * whatever arrived while the last one was being committed.
 */
final class GroupCommit {

    private record Waiting(GameCommit write, CompletableFuture<Boolean> saved) {}

    /** No longer than the number of requests that the service admits. */
    private final BlockingQueue<Waiting> queue = new LinkedBlockingQueue<>();

    private final Executor writers =
            Executors.newFixedThreadPool(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), work -> {
                var thread = new Thread(work, "game-writer");
                thread.setDaemon(true);
                return thread;
            });

    private final Function<List<GameCommit>, List<Boolean>> commit;

    /** {@code commit} says of each write, in order, whether it took effect. */
    GroupCommit(Function<List<GameCommit>, List<Boolean>> commit) {
        this.commit = commit;
    }

    boolean save(GameCommit write) {
        var waiting = new Waiting(write, new CompletableFuture<>());
        queue.add(waiting);
        writers.execute(this::commitQueue);
        return waiting.saved().join();
    }

    private void commitQueue() {
        var group = new ArrayList<Waiting>();
        if (queue.drainTo(group) == 0) {
            return;
        }
        try {
            var saved = commit.apply(group.stream().map(Waiting::write).toList());
            for (int i = 0; i < group.size(); i++) {
                group.get(i).saved().complete(saved.get(i));
            }
        } catch (RuntimeException | Error e) {
            group.forEach(waiting -> waiting.saved().completeExceptionally(e));
        }
    }
}
