package cubilete.generala.strategy;

import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.Position;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The solver beside the plain one, and a simulated game beside one played through decide and evolve. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class StrategyBenchmark {

    private static final int GAMES = 200_000;
    private static final Seed SEED = Seed.of("benchmark");
    private static final List<BotLevel> OPTIMAL = List.of(BotLevel.OPTIMAL);

    private final Bots bots = Games.bots();
    // A blank card and five different dice give the most moves.
    private final Position position = Games.position(Games.STANDARD, Map.of(), 2, 1, 2, 3, 4, 6);
    private int number;

    @Benchmark
    public double solvePlainly() {
        return new PlainSolver(Games.STANDARD).toCome(Card.BLANK);
    }

    @Benchmark
    public Solution solve() {
        return Solution.solve(Games.STANDARD);
    }

    @Benchmark
    public Prospects prospects() {
        return Prospects.of(Games.SOLVED);
    }

    @Benchmark
    public Advice advice() {
        return Advice.of(Games.SOLVED, position);
    }

    @Benchmark
    public List<Odds> odds() {
        return Odds.of(position);
    }

    /** Both games use the same quick dice, so hashing is no part of the difference. */
    @Benchmark
    public Generala gameByEvents() {
        return Games.start(Games.STANDARD, List.of(), OPTIMAL, Games.simulatedDice(SEED, number++), bots)
                .game();
    }

    /** Each run fills its playbook anew, as a request does. */
    @Benchmark
    @OperationsPerInvocation(GAMES)
    public List<Simulation.Result> gameSimulated() {
        return Simulation.run(Games.STANDARD, OPTIMAL, GAMES, SEED, bots);
    }
}
