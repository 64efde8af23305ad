package cubilete.http;

import cubilete.store.Daemon;
import cubilete.store.EventRepository;
import cubilete.store.GameRepository;
import cubilete.store.Signals;
import cubilete.table.Code;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Server-sent events. One thread reads the log for all watchers, who hold no thread and no connection. It reads when a
 * signal says so and every second regardless, and each watcher has a place in the log: hence no gap and no repeat.
 */
@Singleton
class Streams {

    private static final int MAX_PER_CLIENT = 100;
    private static final long SWEEP_NANOS = Duration.ofSeconds(1).toNanos();

    private final Map<UUID, Audience> audiences = new ConcurrentHashMap<>();
    private final Map<String, Integer> perClient = new ConcurrentHashMap<>();
    private final AtomicInteger total = new AtomicInteger();
    private final Set<UUID> changed = ConcurrentHashMap.newKeySet();
    private final Semaphore wakeUp = new Semaphore(0);
    private final Daemon daemon = new Daemon("streams", this::pump);
    private final GameRepository games;
    private final EventRepository events;
    private final RateLimit rateLimit;
    private final int maxStreams;
    private volatile boolean stopping;
    private long lastSweep = System.nanoTime();

    Streams(
            GameRepository games,
            EventRepository events,
            RateLimit rateLimit,
            @ConfigProperty(name = "cubilete.max-streams") int maxStreams) {
        this.games = games;
        this.events = events;
        this.rateLimit = rateLimit;
        this.maxStreams = maxStreams;
    }

    /** Completes when the stream ends. One that is over and has nothing more to send completes at once, as 204. */
    CompletionStage<Void> open(UUID id, int lastSeq, RoutingContext http) {
        if (games.heads(List.of(id)).stream().allMatch(head -> head.isClosed() && head.version() <= lastSeq)) {
            return CompletableFuture.completedFuture(null);
        }
        String client = http.get(Gate.CLIENT, "");
        admit(client);
        var watcher = new Watcher(http, lastSeq);
        audiences.compute(id, (key, present) -> {
            var audience = present != null ? present : new Audience(() -> wake(id));
            audience.watchers.add(watcher);
            return audience;
        });
        watcher.open(() -> wake(id));
        Admission.leave(http);
        return watcher.closed.whenComplete((nothing, failure) -> dismiss(id, watcher, client));
    }

    void start(@Observes StartupEvent event, Signals signals, MeterRegistry metrics) {
        metrics.gauge("cubilete.watchers", total);
        signals.onChange(this::wake);
        daemon.start();
    }

    /** Streams never finish by themselves. Ended now, their clients resume on another replica. */
    void drain(@Observes ShutdownDelayInitiatedEvent event) {
        stopping = true;
        audiences.values().forEach(Audience::close);
    }

    void stop(@Observes ShutdownEvent event) {
        daemon.stop();
    }

    private void admit(String client) {
        boolean full = total.incrementAndGet() > maxStreams;
        boolean greedy = perClient.merge(client, 1, Integer::sum) > MAX_PER_CLIENT && rateLimit.isOn();
        if (full || greedy) {
            count(client);
            throw greedy
                    ? Code.TOO_MANY_REQUESTS.because(
                            "One address may have " + MAX_PER_CLIENT + " streams open. Close some.")
                    : Code.UNAVAILABLE.because(
                            "This replica has its limit of " + maxStreams + " streams. Try again in a moment.");
        }
    }

    private void dismiss(UUID id, Watcher watcher, String client) {
        audiences.computeIfPresent(id, (key, audience) -> {
            audience.watchers.remove(watcher);
            return audience.watchers.isEmpty() ? null : audience;
        });
        count(client);
    }

    private void count(String gone) {
        total.decrementAndGet();
        perClient.computeIfPresent(gone, (key, open) -> open == 1 ? null : open - 1);
    }

    private void wake(UUID id) {
        if (audiences.containsKey(id) && changed.add(id)) {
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
            audiences.values().forEach(Audience::tend);
            ids.addAll(audiences.keySet());
        }
        if (!ids.isEmpty() && !stopping) {
            for (var head : games.heads(ids)) {
                ids.remove(head.id());
                audience(head.id()).ifPresent(audience -> audience.feed(head, events));
            }
        }
        // These games are deleted, or the service is stopping.
        ids.forEach(id -> audience(id).ifPresent(Audience::close));
    }

    private Optional<Audience> audience(UUID id) {
        return Optional.ofNullable(audiences.get(id));
    }
}
