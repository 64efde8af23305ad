package cubilete.game.service;

import cubilete.error.Refusal;
import cubilete.game.GameType;
import cubilete.game.store.GameRepository;
import cubilete.platform.db.DatabaseErrors;
import io.quarkus.arc.All;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Ends turns whose time has passed. Every replica looks, and the game's version lets only one of them act. */
@Singleton
class TurnTimeoutJob {

    private static final int BATCH = 100;

    private final GameRepository games;
    private final GameService service;
    private final List<GameType<?>> types;
    private final Clock clock;

    TurnTimeoutJob(GameRepository games, GameService service, @All List<GameType<?>> types, Clock clock) {
        this.games = games;
        this.service = service;
        this.types = types;
        this.clock = clock;
    }

    /** The scheduler ticks once a second, so each run also waits for the turns that end before the next. */
    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void run() {
        DatabaseErrors.survive("The clocks", () -> {
            var horizon = clock.instant().plusMillis(900);
            long ended;
            do {
                ended = games.due(horizon, BATCH).stream().filter(this::expire).count();
            } while (ended == BATCH);
        });
    }

    private boolean expire(GameRepository.Due game) {
        LockSupport.parkNanos(Duration.between(clock.instant(), game.deadline()).toNanos());
        try {
            // Reading a game plays its overdue turn.
            types.stream()
                    .filter(type -> type.name().equals(game.kind()))
                    .forEach(type -> service.read(type, game.id()));
            return true;
        } catch (Refusal deletedOrBusy) {
            return false;
        } catch (RuntimeException e) {
            DatabaseErrors.report("A clock", e);
            return false;
        }
    }
}
