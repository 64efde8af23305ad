package cubilete.platform;

import io.vertx.core.Context;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;

/** The threads on which a request may wait, for a route that starts on the {@link EventLoop}. */
@Singleton
public class Workers {

    private final ExecutorService threads;

    Workers(ExecutorService threads) {
        this.threads = threads;
    }

    /** A caller who is on one of them stays there. It never throws. */
    public <T> CompletableFuture<T> call(Supplier<T> work) {
        return CompletableFuture.completedFuture(work)
                .thenApplyAsync(this::inRequest, Context.isOnWorkerThread() ? Runnable::run : threads);
    }

    @ActivateRequestContext
    <T> T inRequest(Supplier<T> work) {
        return work.get();
    }
}
