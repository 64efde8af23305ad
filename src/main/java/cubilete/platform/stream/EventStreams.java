package cubilete.platform.stream;

import cubilete.error.ErrorCode;
import cubilete.platform.CubileteConfig;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.job.Daemon;
import cubilete.platform.limits.SharedPool;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.vertx.core.http.HttpMethod;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Server-sent events. One thread reads the log for all live watchers, and another for those who are catching up; none
 * holds a thread or a connection. It reads when a signal says so and every second regardless, and each watcher has a
 * place in the log: hence no gap and no repeat.
 */
@Singleton
public class EventStreams {

    private static final int MAX_PER_CLIENT = 100;
    private static final long SWEEP_NANOS = Duration.ofSeconds(1).toNanos();

    private final Map<UUID, LogWatchers> watched = new ConcurrentHashMap<>();
    private final Set<UUID> changed = ConcurrentHashMap.newKeySet();
    private final Semaphore wakeUp = new Semaphore(0);

    /** A watcher waits in it once at most. */
    private final BlockingQueue<Runnable> backlog = new LinkedBlockingQueue<>();

    private final List<Daemon> daemons =
            List.of(new Daemon("streams", this::pump), new Daemon("streams-catch-up", this::catchUp));

    private final Clock clock;
    private final SharedPool places;
    private volatile boolean stopping;
    private long lastSweep = System.nanoTime();

    EventStreams(Clock clock, CubileteConfig config) {
        this.clock = clock;
        places = new SharedPool(
                config.maxStreams(),
                MAX_PER_CLIENT,
                () -> ErrorCode.UNAVAILABLE.because("limit.replica-streams", "max", config.maxStreams()),
                () -> ErrorCode.TOO_MANY_REQUESTS.because("limit.client-streams", "max", MAX_PER_CLIENT));
    }

    /** Completes when the stream ends. One that is over and has nothing more to send completes at once, as 204. */
    public CompletionStage<Void> open(EventLog log, EventLog.Head head, Wording wording, ApiRequest request) {
        var id = head.id();
        long lastSeq = request.lastEventSeen();
        if (head.isClosed(clock.instant()) && head.version() == lastSeq) {
            return CompletableFuture.completedFuture(null);
        }
        if (request.http().request().method().equals(HttpMethod.HEAD)) {
            return Watcher.withHeaders(request.http().response()).end().toCompletionStage();
        }
        var watcher = new Watcher(request, head.accessVersion(), LogCursor.after(lastSeq, head, log), wording);
        var place = places.lease(request.budget().client()).growTo(1);
        watched.compute(id, (key, present) -> {
            var group = present != null ? present : new LogWatchers(log, backlog::add, () -> wake(id));
            group.watchers.add(watcher);
            return group;
        });
        watcher.open(() -> wake(id));
        request.leavePlace();
        return watcher.closed.whenComplete((nothing, failure) -> {
            dismiss(id, watcher);
            place.close();
        });
    }

    void start(@Observes StartupEvent event, MeterRegistry metrics) {
        metrics.gauge("cubilete.watchers", places, SharedPool::used);

        daemons.forEach(Daemon::start);
    }

    /** Streams never finish by themselves. Ended now, their clients resume on another replica. */
    void drain(@Observes ShutdownDelayInitiatedEvent event) {
        stopping = true;
        watched.values().forEach(LogWatchers::close);
    }

    void stop(@Observes ShutdownEvent event) {
        daemons.forEach(Daemon::stop);
    }

    private void dismiss(UUID id, Watcher watcher) {
        watched.computeIfPresent(id, (key, group) -> {
            group.watchers.remove(watcher);
            return group.watchers.isEmpty() ? null : group;
        });
    }

    /** Says that a log may have grown. */
    void wake(UUID id) {
        if (watched.containsKey(id) && changed.add(id)) {
            wakeUp.release();
        }
    }

    private void pump() throws InterruptedException {
        wakeUp.tryAcquire(SWEEP_NANOS - (System.nanoTime() - lastSweep), TimeUnit.NANOSECONDS);
        wakeUp.drainPermits();
        var ids = new HashSet<>(changed);
        changed.removeAll(ids);
        if (System.nanoTime() - lastSweep >= SWEEP_NANOS) {
            lastSweep = System.nanoTime();
            watched.values().forEach(LogWatchers::tend);
            ids.addAll(watched.keySet());
        }
        if (!ids.isEmpty() && !stopping) {
            var ready = new HashMap<UUID, List<Watcher>>();
            var byLog = new HashMap<EventLog, List<UUID>>();
            ids.forEach(id -> watchersOf(id).ifPresent(group -> {
                ready.put(id, group.ready());
                byLog.computeIfAbsent(group.log, log -> new ArrayList<>()).add(id);
            }));
            ids.retainAll(ready.keySet());
            byLog.forEach((log, itsIds) -> log.heads(itsIds).forEach(head -> {
                ids.remove(head.id());
                watchersOf(head.id())
                        .ifPresent(
                                group -> group.feed(ready.getOrDefault(head.id(), List.of()), head, clock.instant()));
            }));
        }
        // These are deleted, or the service is stopping.
        ids.forEach(id -> watchersOf(id).ifPresent(LogWatchers::close));
    }

    /** It rests for as long as it works, so that no backlog takes a whole core from moves. */
    private void catchUp() throws InterruptedException {
        var page = backlog.take();
        long start = System.nanoTime();
        page.run();
        LockSupport.parkNanos(System.nanoTime() - start);
    }

    private Optional<LogWatchers> watchersOf(UUID id) {
        return Optional.ofNullable(watched.get(id));
    }
}
