package cubilete.oca;

import cubilete.dice.Seed;
import cubilete.engine.Event;
import cubilete.game.StoredGame;
import cubilete.game.codec.EventCodec;
import cubilete.game.play.GameService;
import cubilete.game.read.GameLogs;
import cubilete.oca.odds.Chances;
import cubilete.oca.odds.OcaSimulation;
import cubilete.oca.odds.Race;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaEvent;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.compute.ComputePool.Job;
import cubilete.platform.compute.SolveCache;
import cubilete.platform.json.Json;
import cubilete.platform.limits.Budget;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntUnaryOperator;

/** Each player's chance of winning, and simulations. Both complete later, and hold no thread meanwhile. */
@Singleton
public class OddsService {

    /** What to simulate. */
    public record Trial(Board board, int playerCount, int games, Seed seed) {}

    /** More than the legs of any move, with all that it does to other pieces. */
    private static final int LONGEST_MOVE = 400;

    private final OcaType type;
    private final GameService games;
    private final GameLogs logs;
    private final ComputePool compute;
    private final SolveCache<Race.Key, Race> races;

    OddsService(OcaType type, GameService games, GameLogs logs, ComputePool compute, MeterRegistry metrics) {
        this.logs = logs;
        this.type = type;
        this.games = games;
        this.compute = compute;
        races = new SolveCache<>("oca-races", Race::bytes, compute, metrics);
    }

    /** {@code version} is given the game's present one, and says which is wanted. */
    public CompletableFuture<Chances> chances(UUID id, IntUnaryOperator version, Budget budget) {
        var now = games.read(type, id);
        int wanted = version.applyAsInt(now.version());
        var game = (wanted == now.version() ? now : logs.past(now, endOfMove(now, wanted, budget), budget)).state();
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

    /** Halfway through a move a piece may stand where none can stay, as on the last square before a bounce. */
    private int endOfMove(StoredGame<Oca> game, int version, Budget budget) {
        long following = logs.page(game, version, LONGEST_MOVE, budget).events().stream()
                .map(event -> EventCodec.read(Json.parse(event), type.codec()))
                .takeWhile(event -> event instanceof Event.Finished
                        || (event instanceof OcaEvent.Outcome && !(event instanceof OcaEvent.Skipped)))
                .count();
        return version + (int) following;
    }
}
