package cubilete.oca;

import cubilete.dice.Seed;
import cubilete.game.service.GameService;
import cubilete.oca.odds.Chances;
import cubilete.oca.odds.OcaSimulation;
import cubilete.oca.odds.Race;
import cubilete.oca.rules.Board;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.compute.ComputePool.Job;
import cubilete.platform.compute.SolveCache;
import cubilete.platform.limits.Budget;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Each player's chance of winning, and simulations. Both complete later, and hold no thread meanwhile. */
@Singleton
public class OddsService {

    /** What to simulate. */
    public record Trial(Board board, int playerCount, int games, Seed seed) {}

    private final OcaType type;
    private final GameService games;
    private final ComputePool compute;
    private final SolveCache<Race.Key, Race> races;

    OddsService(OcaType type, GameService games, ComputePool compute, MeterRegistry metrics) {
        this.type = type;
        this.games = games;
        this.compute = compute;
        races = new SolveCache<>("oca-races", Race::bytes, compute, metrics);
    }

    public CompletableFuture<Chances> chances(UUID id, Budget budget) {
        var game = games.read(type, id).state();
        var key = Race.keyFor(game);
        return races.get(key, Job.SOLVE, budget, () -> Race.solve(key))
                .thenCompose(race -> race.isExact()
                        ? CompletableFuture.completedFuture(race.chances(game))
                        : compute.run(Job.SOLVE, budget, () -> race.chances(game)));
    }

    public CompletableFuture<OcaSimulation> simulate(Trial trial, Budget budget) {
        return compute.run(
                Job.SIMULATION,
                budget,
                () -> OcaSimulation.run(trial.board(), trial.playerCount(), trial.games(), trial.seed()));
    }
}
