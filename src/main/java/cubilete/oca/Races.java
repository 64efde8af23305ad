package cubilete.oca;

import cubilete.oca.odds.Chances;
import cubilete.oca.odds.Race;
import cubilete.oca.rules.Oca;
import cubilete.work.Budget;
import cubilete.work.SolveCache;
import cubilete.work.Workshop;
import cubilete.work.Workshop.Job;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;

/** The solved boards. */
@Singleton
class Races {

    private final SolveCache<Race.Key, Race> races;
    private final Workshop workshop;

    Races(Workshop workshop, MeterRegistry metrics) {
        this.workshop = workshop;
        races = new SolveCache<>("oca-races", Race::bytes, workshop, metrics);
    }

    CompletableFuture<Chances> chances(Oca game, Budget budget) {
        var key = Race.keyFor(game);
        return races.get(key, Job.SOLVE, budget, () -> Race.solve(key))
                .thenCompose(race -> race.isExact()
                        ? CompletableFuture.completedFuture(race.chances(game))
                        : workshop.run(Job.SOLVE, budget, () -> race.chances(game)));
    }
}
