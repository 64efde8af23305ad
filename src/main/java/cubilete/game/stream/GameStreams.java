package cubilete.game.stream;

import cubilete.error.ErrorCode;
import cubilete.game.StoredGame;
import cubilete.game.store.ChangeNotifier;
import cubilete.game.store.EventRepository;
import cubilete.game.store.GameRepository;
import cubilete.platform.CubileteConfig;
import cubilete.platform.db.Daemon;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.RateLimit;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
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

/**
 * Server-sent events. One thread reads the log for all watchers, who hold no thread and no connection. It reads when a
 * signal says so and every second regardless, and each watcher has a place in the log: hence no gap and no repeat.
 */
@Singleton
public class GameStreams {

    private static final int MAX_PER_CLIENT = 100;
    private static final long SWEEP_NANOS = Duration.ofSeconds(1).toNanos();

    private final Map<UUID, GameWatchers> watched = new ConcurrentHashMap<>();
    private final Map<String, Integer> perClient = new ConcurrentHashMap<>();
    private final AtomicInteger total = new AtomicInteger();
    private final Set<UUID> changed = ConcurrentHashMap.newKeySet();
    private final Semaphore wakeUp = new Semaphore(0);
    private final Daemon daemon = new Daemon("streams", this::pump);
    private final GameRepository games;
    private final EventRepository events;
    private final RateLimit rateLimit;
    private final Clock clock;
    private final int maxStreams;
    private volatile boolean stopping;
    private long lastSweep = System.nanoTime();

    GameStreams(GameRepository games, EventRepository events, RateLimit rateLimit, Clock clock, CubileteConfig config) {
        this.games = games;
        this.events = events;
        this.rateLimit = rateLimit;
        this.clock = clock;
        maxStreams = config.maxStreams();
    }

    /** Completes when the stream ends. One that is over and has nothing more to send completes at once, as 204. */
    public CompletionStage<Void> open(StoredGame<?> game, int lastSeq, ApiRequest request) {
        var id = game.id();
        var head = new GameRepository.Head(id, game.version(), game.closesAt());
        if (head.isClosed(clock.instant()) && head.version() <= lastSeq) {
            return CompletableFuture.completedFuture(null);
        }
        var client = request.client();
        admit(client);
        var watcher = new Watcher(request.http(), lastSeq);
        watched.compute(id, (key, present) -> {
            var group = present != null ? present : new GameWatchers(() -> wake(id));
            group.watchers.add(watcher);
            return group;
        });
        watcher.open(() -> wake(id));
        request.leavePlace();
        return watcher.closed.whenComplete((nothing, failure) -> dismiss(id, watcher, client));
    }

    void start(@Observes StartupEvent event, ChangeNotifier notifier, MeterRegistry metrics) {
        metrics.gauge("cubilete.watchers", total);
        notifier.onChange(this::wake);
        daemon.start();
    }

    /** Streams never finish by themselves. Ended now, their clients resume on another replica. */
    void drain(@Observes ShutdownDelayInitiatedEvent event) {
        stopping = true;
        watched.values().forEach(GameWatchers::close);
    }

    void stop(@Observes ShutdownEvent event) {
        daemon.stop();
    }

    private void admit(String client) {
        boolean full = total.incrementAndGet() > maxStreams;
        boolean greedy = perClient.merge(client, 1, Integer::sum) > MAX_PER_CLIENT && rateLimit.isOn();
        if (full || greedy) {
            release(client);
            throw greedy
                    ? ErrorCode.TOO_MANY_REQUESTS.because("limit.client-streams", "max", MAX_PER_CLIENT)
                    : ErrorCode.UNAVAILABLE.because("limit.replica-streams", "max", maxStreams);
        }
    }

    private void dismiss(UUID id, Watcher watcher, String client) {
        watched.computeIfPresent(id, (key, group) -> {
            group.watchers.remove(watcher);
            return group.watchers.isEmpty() ? null : group;
        });
        release(client);
    }

    private void release(String gone) {
        total.decrementAndGet();
        perClient.computeIfPresent(gone, (key, open) -> open == 1 ? null : open - 1);
    }

    private void wake(UUID id) {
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
            watched.values().forEach(GameWatchers::tend);
            ids.addAll(watched.keySet());
        }
        if (!ids.isEmpty() && !stopping) {
            for (var head : games.heads(ids)) {
                ids.remove(head.id());
                watchersOf(head.id()).ifPresent(group -> group.feed(head, events, clock.instant()));
            }
        }
        // These games are deleted, or the service is stopping.
        ids.forEach(id -> watchersOf(id).ifPresent(GameWatchers::close));
    }

    private Optional<GameWatchers> watchersOf(UUID id) {
        return Optional.ofNullable(watched.get(id));
    }
}
