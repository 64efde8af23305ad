package cubilete.game.service;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import cubilete.game.store.GameRepository;
import cubilete.platform.db.JobRunner;
import io.quarkus.scheduler.Scheduled;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/**
 * Ends turns whose time has passed. Every replica looks, and the save lets only one of them act. A game that is slow or
 * keeps failing holds up no other.
 */
@Singleton
class TurnTimeoutJob {

    private static final int PAGE = 500;
    private static final int MAX_PENDING = 2_000;
    private static final int THREADS = 8;

    /** Replicas then seldom race for a game. */
    private static final int JITTER_MILLIS = 100;

    private final ScheduledExecutorService threads =
            Executors.newScheduledThreadPool(THREADS, work -> new Thread(work, "turn-timeout"));
    private final Set<UUID> pending = ConcurrentHashMap.newKeySet();
    private final Cache<UUID, Boolean> failedLately =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(5)).build();

    private final GameRepository games;
    private final GameService service;
    private final GameTypes types;
    private final JobRunner jobs;
    private final Clock clock;

    /** Where the last look had to stop, so that no number of failing games hides those behind them. */
    private volatile GameRepository.Due resumeAfter = GameRepository.Due.FIRST;

    TurnTimeoutJob(GameRepository games, GameService service, GameTypes types, JobRunner jobs, Clock clock) {
        this.jobs = jobs;
        this.games = games;
        this.service = service;
        this.types = types;
        this.clock = clock;
    }

    /** The scheduler ticks once a second, so each look also takes the turns that end before the next. */
    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void look() {
        jobs.run("The clocks", () -> {
            var horizon = clock.instant().plusSeconds(1);
            boolean more = true;
            while (more && pending.size() < MAX_PENDING) {
                var due = games.due(horizon, resumeAfter, PAGE);
                due.forEach(this::schedule);
                more = due.size() == PAGE;
                resumeAfter = more ? due.get(PAGE - 1) : GameRepository.Due.FIRST;
            }
        });
    }

    @PreDestroy
    void stop() {
        threads.shutdownNow();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void schedule(GameRepository.Due game) {
        if (failedLately.getIfPresent(game.id()) == null && pending.add(game.id())) {
            long wait = Duration.between(clock.instant(), game.deadline()).toMillis();
            threads.schedule(
                    () -> jobs.run("A clock", () -> expire(game)),
                    Math.max(0, wait) + ThreadLocalRandom.current().nextInt(1, JITTER_MILLIS),
                    TimeUnit.MILLISECONDS);
        }
    }

    private void expire(GameRepository.Due game) {
        try {
            // Reading a game plays its overdue turn. One that is locked is left for a later look.
            service.readOnce(types.require(game.kind()), game.id())
                    .filter(read -> read.isOverdue(game.deadline()))
                    .ifPresent(late -> failedLately.put(game.id(), true));
        } catch (RuntimeException e) {
            failedLately.put(game.id(), true);
            throw e;
        } finally {
            pending.remove(game.id());
        }
    }
}
