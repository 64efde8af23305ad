package cubilete.oca.odds;

import static cubilete.oca.odds.Track.SQUARES;
import static cubilete.oca.rules.Board.GOAL;

import cubilete.oca.rules.Piece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Any number of pieces that never affect each other. Each runs in a lane of its own, so it is enough to know, for each
 * square, the chance that a piece there ends the game on its first turn, its second, and so on.
 */
final class Lanes implements Forecaster {

    private static final int MAX_ROUNDS = 24_000;

    /** Longer than two of the longest rests, so that a rest is not taken for a steady pace. */
    private static final int ROUNDS_BETWEEN_CHECKS = 256;

    private static final double NEGLIGIBLE = 1e-12;
    private static final double STEADY = 1e-10;

    /** The exits of a turn: standing on a square, resting on it, or throwing again for ever. */
    private static final int RESTING = SQUARES;

    private static final int ENDLESS = 2 * SQUARES;

    private final int[] rests;
    private final double[][] turn;

    /** By square, the chance of wandering for ever while the others play on. */
    private final double[] lost;

    /** By round and square. A piece ends the game by winning, or with a turn that never ends. */
    private final List<double[]> ends = new ArrayList<>();

    private final List<double[]> wins;

    private Lanes(Track track) {
        rests = track.rests;
        turn = wholeTurns(track);
        lost = lost(turn);
        wins = hasEndlessTurns() ? new ArrayList<>() : ends;
    }

    /** For that many players or more. Empty if the rounds run out before the rest of the game can be told. */
    static Optional<Forecaster> solve(Track track, int players) {
        var lanes = new Lanes(track);
        while (lanes.ends.size() < MAX_ROUNDS) {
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
        return (hasEndlessTurns() ? 2L : 1L) * (ends.size() + 2L * SQUARES) * (SQUARES + 3) * Double.BYTES;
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
        return Arrays.stream(turn, 0, GOAL).anyMatch(exits -> exits[ENDLESS] > 0);
    }

    private void addRounds() {
        boolean endless = hasEndlessTurns();
        for (int i = 0; i < ROUNDS_BETWEEN_CHECKS; i++) {
            ends.add(nextRound(ends, 1));
            if (endless) {
                wins.add(nextRound(wins, 0));
            }
        }
    }

    private double[] nextRound(List<double[]> earlier, double endlessCounts) {
        var worth = new double[ENDLESS + 1];
        if (earlier.isEmpty()) {
            worth[GOAL] = 1;
            worth[ENDLESS] = endlessCounts;
        }
        int last = earlier.size() - 1;
        for (int to = 0; last >= 0 && to < GOAL; to++) {
            worth[to] = earlier.get(last)[to];
            worth[RESTING + to] = last < rests[to] ? 0 : earlier.get(last - rests[to])[to];
        }
        var round = new double[GOAL];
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
        for (int square = 0; square < GOAL; square++) {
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

    private static double[][] wholeTurns(Track track) {
        var walk = new Walk(ENDLESS);
        for (int from = 0; from < GOAL; from++) {
            for (var outcome : track.outcomes[from]) {
                if (outcome.rollAgain() && outcome.to() != GOAL) {
                    walk.step(from, outcome.to(), outcome.chance());
                } else {
                    walk.stop(from, outcome.to() + (outcome.rest() > 0 ? RESTING : 0), outcome.chance());
                }
            }
        }
        return walk.solve();
    }

    private static double[] lost(double[][] turn) {
        var walk = new Walk(1);
        walk.stop(GOAL, 0, 1);
        for (int from = 0; from < GOAL; from++) {
            walk.stop(from, 0, turn[from][ENDLESS]);
            for (int to = 0; to < SQUARES; to++) {
                walk.step(from, to, turn[from][to] + turn[from][RESTING + to]);
            }
        }
        return Arrays.stream(walk.solve()).mapToDouble(exits -> exits[1]).toArray();
    }
}
