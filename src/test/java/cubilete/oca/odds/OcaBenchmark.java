package cubilete.oca.odds;

import static cubilete.oca.rules.Board.Occupied.SHARE;
import static cubilete.oca.rules.OcaPreset.CLASSIC;
import static cubilete.oca.rules.OcaPreset.KATA;
import static cubilete.oca.rules.OcaSitting.on;

import cubilete.dice.Seed;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Board.Occupied;
import cubilete.oca.rules.Boards;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.Square;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The exact solve beside the simulation that it replaces, and the boards that cost the most. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xmx48m", "-XX:+UseSerialGC"})
public class OcaBenchmark {

    private final Board classic = CLASSIC.board();
    private final Race crowded = Race.solve(classic, 4);
    private final Oca fourPlayers =
            on(classic).with("A", 0).with("B", 0).with("C", 0).with("D", 0).game();

    @Benchmark
    public Race classicExact() {
        return Race.solve(classic, 2);
    }

    /** In two halves, since a simulation has at most a million player-games. */
    @Benchmark
    public List<OcaSimulation> classicMillionGames() {
        return Stream.of("first", "second")
                .map(half -> OcaSimulation.run(classic, 2, 500_000, Seed.of(half)))
                .toList();
    }

    @Benchmark
    public Chances classicFourPlayers() {
        return crowded.chances(fourPlayers);
    }

    @Benchmark
    public Race kataTwentyPlayers() {
        return Race.solve(KATA.board(), 20);
    }

    @Benchmark
    public Race mostStates() {
        return Race.solve(
                Boards.of(2, 12, Occupied.PRANK, Boards.every(2, 1, 62, number -> Square.rest(number, "", 99))), 2);
    }

    /** Long games and long rests together: both exact methods use up their allowance. */
    @Benchmark
    public Race mostWork() {
        var squares = Boards.every(
                1, 1, 62, number -> number < 40 ? Square.rest(number, "", 99) : Square.jump(number, "", 0, false));
        return Race.solve(Boards.of(2, 12, SHARE, squares), 2);
    }
}
