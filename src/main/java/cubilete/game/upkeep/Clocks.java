package cubilete.game.upkeep;

import cubilete.game.GameTypes;
import cubilete.game.play.GameService;
import cubilete.game.store.GameRepository;
import cubilete.platform.job.JobRunner;
import cubilete.platform.job.WorkQueue;
import cubilete.platform.limits.Budgets;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;

/**
 * Ends turns whose time has passed, and plays what was left to computer players. Every replica looks, and the save lets
 * only one of them act. A timeout is cheap and someone waits for it, so it never queues behind the computer's games.
 */
@Singleton
class Clocks {

    /** So that timeouts which fall together share their commits. */
    private static final int TIMEOUT_THREADS = 8;

    private final GameService games;
    private final GameTypes types;
    private final Budgets budgets;

    Clocks(GameService games, GameTypes types, Budgets budgets) {
        this.games = games;
        this.types = types;
        this.budgets = budgets;
    }

    void start(@Observes StartupEvent event, JobRunner jobs, GameRepository stored, Clock clock) {
        new WorkQueue<>(jobs, "Timeouts", TIMEOUT_THREADS, this::play)
                .start(Duration.ofMillis(250), () -> stored.timedOut(clock.instant()));
        new WorkQueue<>(jobs, "Computers", 1, this::playIfAffordable)
                .start(Duration.ofMillis(500), () -> stored.leftToComputer(clock.instant()));
    }

    /** A lane that is in debt may have hundreds of games waiting, which are not worth reading. */
    private boolean playIfAffordable(GameRepository.Due game) {
        try (var budget = budgets.ofClocks(game.lane())) {
            budget.allowBulk();
        }
        return play(game);
    }

    /** Reading a game plays its overdue turn. */
    private boolean play(GameRepository.Due game) {
        games.readOnce(types.require(game.kind()), game.id());
        return false;
    }
}
