package cubilete.oca.odds;

import cubilete.oca.rules.Board;
import cubilete.oca.rules.Piece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Any number of pieces that never affect each other. Each runs in a lane of its own, so it is enough to know, for each
 * square, the chance that a piece there ends the game on its first turn, its second, and so on.
 */
final class Lanes implements Forecaster {

    /** Bounds the memory: 24,000 rounds of the usual board. */
    private static final int MAX_CHANCES = 24_000 * Board.USUAL_LAST_SQUARE;

    /** Longer than two of the longest rests, so that a rest is not taken for a steady pace. */
    private static final int ROUNDS_BETWEEN_CHECKS = 256;

    private static final double NEGLIGIBLE = 1e-12;
    private static final double STEADY = 1e-10;

    private final int goal;
    private final int squares;

    /** Each way to end a turn with rest owed. One square may have several, since jumps lead to it. */
    private final List<Piece> restings;

    /** The exits of a turn are standing on each square, each of the restings, and last this: throwing again for ever. */
    private final int endless;

    private final double[][] turn;

    /** By square, the chance of wandering for ever while the others play on. */
    private final double[] lost;

    /** By round and square. A piece ends the game by winning, or with a turn that never ends. */
    private final List<double[]> ends = new ArrayList<>();

    private final List<double[]> wins;

    private Lanes(Track track) {
        goal = track.goal;
        squares = goal + 1;
        restings = Stream.of(track.outcomes)
                .flatMap(Stream::of)
                .filter(outcome -> outcome.rest() > 0)
                .map(outcome -> new Piece(outcome.to(), outcome.rest()))
                .distinct()
                .sorted(Comparator.comparingInt(Piece::square))
                .toList();
        endless = squares + restings.size();
        turn = wholeTurns(track);
        lost = lost(turn);
        wins = hasEndlessTurns() ? new ArrayList<>() : ends;
    }

    /** For that many players or more. Empty if the rounds run out before the rest of the game can be told. */
    static Optional<Forecaster> solve(Track track, int players) {
        var lanes = new Lanes(track);
        while (lanes.ends.size() * Math.max(track.goal, Board.USUAL_LAST_SQUARE) < MAX_CHANCES) {
            lanes.addRounds();
            if (lanes.isSettled(players)) {
                return Optional.of(lanes);
            }
        }
        return Optional.empty();
    }

    @Override
    public Forecast from(List<Piece> pieces) {
        var chances = new double[pieces.size()];
        var running = new double[pieces.size()];
        Arrays.fill(running, 1);
        double undecided = 1;
        for (int round = 0; round < ends.size() - 1; round++) {
            for (int seat = 0; seat < chances.length && undecided > NEGLIGIBLE; seat++) {
                var piece = pieces.get(seat);
                if (round >= piece.rest()) {
                    double others = undecided / running[seat];
                    chances[seat] += others * wins.get(round - piece.rest())[piece.square()];
                    running[seat] -= ends.get(round - piece.rest())[piece.square()];
                    undecided = others * running[seat];
                }
            }
        }
        if (undecided > NEGLIGIBLE) {
            shareOut(undecided, pieces, running, chances);
        }
        return Forecast.exactly(chances);
    }

    @Override
    public long bytes() {
        return (hasEndlessTurns() ? 2L : 1L) * (ends.size() + 2L * squares) * (squares + 3) * Double.BYTES;
    }

    /** From the last round on, every round is alike, so what is undecided goes the way of that round. */
    private void shareOut(double undecided, List<Piece> pieces, double[] running, double[] chances) {
        var lastWins = new double[chances.length];
        double decided = 0;
        for (int seat = 0; seat < chances.length; seat++) {
            int square = pieces.get(seat).square();
            int round = ends.size() - 1 - pieces.get(seat).rest();
            if (lost[square] == 0) {
                lastWins[seat] = (1 - decided) * wins.get(round)[square] / running[seat];
                decided += (1 - decided) * ends.get(round)[square] / running[seat];
            }
        }
        for (int seat = 0; decided > 0 && seat < chances.length; seat++) {
            chances[seat] += undecided * lastWins[seat] / decided;
        }
    }

    private boolean hasEndlessTurns() {
        return Arrays.stream(turn, 0, goal).anyMatch(exits -> exits[endless] > 0);
    }

    private void addRounds() {
        boolean winsDiffer = hasEndlessTurns();
        for (int i = 0; i < ROUNDS_BETWEEN_CHECKS; i++) {
            ends.add(nextRound(ends, 1));
            if (winsDiffer) {
                wins.add(nextRound(wins, 0));
            }
        }
    }

    private double[] nextRound(List<double[]> earlier, double endlessCounts) {
        var worth = new double[endless + 1];
        if (earlier.isEmpty()) {
            worth[goal] = 1;
            worth[endless] = endlessCounts;
        }
        int last = earlier.size() - 1;
        if (last >= 0) {
            System.arraycopy(earlier.get(last), 0, worth, 0, goal);
        }
        for (int exit = 0; exit < restings.size(); exit++) {
            var piece = restings.get(exit);
            worth[squares + exit] = last < piece.rest() ? 0 : earlier.get(last - piece.rest())[piece.square()];
        }
        var round = new double[goal];
        Arrays.setAll(round, from -> Equations.dot(turn[from], worth));
        // Arithmetic on the very smallest doubles is slow.
        Arrays.setAll(round, from -> round[from] < 1e-200 ? 0 : round[from]);
        return round;
    }

    /** Whether later rounds either hardly matter, or each end the game with the same chance. */
    private boolean isSettled(int players) {
        int last = ends.size() - 1;
        double mostRunning = 0;
        double mostUntold = 0;
        for (int square = 0; square < goal; square++) {
            double running = 1;
            double least = 1;
            double most = 0;
            for (int round = 0; round <= last; round++) {
                if (round >= last / 2) {
                    least = Math.min(least, wins.get(round)[square] / running);
                    most = Math.max(most, wins.get(round)[square] / running);
                }
                running -= ends.get(round)[square];
            }
            boolean steady = lost[square] == 0 && least > 0 && most - least <= STEADY * least;
            mostRunning = Math.max(mostRunning, running);
            mostUntold = Math.max(mostUntold, steady ? 0 : running - lost[square]);
        }
        return mostUntold * Math.pow(mostRunning, players - 1) < NEGLIGIBLE;
    }

    private double[][] wholeTurns(Track track) {
        var walk = new Walk(squares, endless);
        for (int from = 0; from < goal; from++) {
            for (var outcome : track.outcomes[from]) {
                if (outcome.rollAgain() && outcome.to() != goal) {
                    walk.step(from, outcome.to(), outcome.chance());
                } else {
                    int resting = restings.indexOf(new Piece(outcome.to(), outcome.rest()));
                    walk.stop(from, resting < 0 ? outcome.to() : squares + resting, outcome.chance());
                }
            }
        }
        return walk.solve();
    }

    private double[] lost(double[][] turn) {
        var walk = new Walk(squares, 1);
        walk.stop(goal, 0, 1);
        for (int from = 0; from < goal; from++) {
            walk.stop(from, 0, turn[from][endless]);
            for (int exit = 0; exit < endless; exit++) {
                walk.step(
                        from,
                        exit < squares ? exit : restings.get(exit - squares).square(),
                        turn[from][exit]);
            }
        }
        return Arrays.stream(walk.solve()).mapToDouble(exits -> exits[1]).toArray();
    }
}
