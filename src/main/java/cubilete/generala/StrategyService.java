package cubilete.generala;

import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.engine.Status;
import cubilete.error.ErrorCode;
import cubilete.game.StoredGame;
import cubilete.game.play.GameService;
import cubilete.game.read.GameLogs;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.rules.Position;
import cubilete.generala.strategy.Advice;
import cubilete.generala.strategy.Odds;
import cubilete.generala.strategy.Review;
import cubilete.generala.strategy.Simulation;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.limits.Budget;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Odds, advice, reviews and simulations. What may need a solve completes later, and holds no thread meanwhile. */
@Singleton
public class StrategyService {

    /** What to simulate. */
    public record Lineup(HouseRules rules, List<BotLevel> bots, int games, Seed seed) {}

    /** What each open box may take this turn, and what it would take now. */
    public record Outlook(List<Odds> odds, List<Position.Option> options) {}

    private final GeneralaType type;
    private final GameService games;
    private final GameLogs logs;
    private final Solutions solutions;
    private final ComputePool compute;

    StrategyService(GeneralaType type, GameService games, GameLogs logs, Solutions solutions, ComputePool compute) {
        this.type = type;
        this.games = games;
        this.logs = logs;
        this.solutions = solutions;
        this.compute = compute;
    }

    public Outlook odds(UUID id) {
        return odds(positionIn(id));
    }

    public Outlook odds(Position position) {
        return new Outlook(Odds.of(position), position.options());
    }

    public CompletableFuture<Advice> advice(UUID id, Budget budget) {
        return advice(positionIn(id), budget);
    }

    public CompletableFuture<Advice> advice(Position position, Budget budget) {
        return solutions.of(position.rules(), budget).thenApply(solution -> Advice.of(solution, position));
    }

    public CompletableFuture<Review> review(UUID id, Budget budget) {
        var game = advisable(id);
        return solutions
                .of(game.state().rules(), budget)
                .thenApply(solution ->
                        logs.read(game, game.version(), budget, history -> Review.of(solution, game.state(), history)));
    }

    public CompletableFuture<List<Simulation.Result>> simulate(Lineup lineup, Budget budget) {
        return solutions
                .prepare(lineup.rules(), lineup.bots(), budget)
                .thenCompose(ready -> compute.run(
                        ComputePool.Job.SIMULATION,
                        budget,
                        () -> Simulation.run(
                                lineup.rules(), lineup.bots(), lineup.games(), lineup.seed(), solutions.bots(budget))));
    }

    private Position positionIn(UUID id) {
        var game = advisable(id).state();
        game.table().requirePlaying();
        return game.position();
    }

    private StoredGame<Generala> advisable(UUID id) {
        var game = games.read(type, id);
        if (!game.table().settings().advice() && game.table().status() != Status.FINISHED) {
            throw ErrorCode.NOT_ALLOWED.because("generala.rule.no-advice");
        }
        return game;
    }
}
