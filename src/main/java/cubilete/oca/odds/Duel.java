package cubilete.oca.odds;

import cubilete.oca.rules.Board;
import cubilete.oca.rules.Piece;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Two players. A state is the square of the one about to throw, the other's square, and the rest that the other owes.
 * Each has two values: the chance of a draw, and the thrower's edge, which is their chance less the other's. In a long
 * game the edge fades quickly although the chances settle slowly, which is why it is the edge that is solved for.
 */
final class Duel implements Forecaster {

    /** In visits to a state's outcome, so that a board gets the same answer on every machine. */
    private static final long MAX_WORK = 1_500_000_000L;

    /** Bounds the memory. It is as many as a board of 63 squares can have. */
    private static final int MAX_STATES = 396_900;

    /** What the rest of a step costs, in the same unit: for each state, and for each outcome of a pair of squares. */
    private static final int STATE_WORK = 6;

    private static final int PAIR_WORK = 8;

    /** How a value changes when the other player is next to throw. */
    private static final int SAME = 1;

    private static final int OPPOSITE = -1;

    private final Track track;
    private final int goal;

    /** Where the states for each of the other's squares begin; the last entry is the number for one thrower's. */
    private final int[] offsets;

    /** The states from which nobody can win. */
    private final boolean[] drawn;

    private final double[] draws;
    private final double[] edges;

    private Duel(Track track, int[] offsets) {
        this.track = track;
        this.offsets = offsets;
        goal = track.goal;
        drawn = new boolean[goal * offsets[goal]];
        draws = new double[drawn.length];
        edges = new double[drawn.length];
    }

    /** Empty if there are too many states, or the work allowed runs out first. */
    static Optional<Forecaster> solve(Track track) {
        var offsets = offsets(track);
        if (track.goal * offsets[track.goal] > MAX_STATES) {
            return Optional.empty();
        }
        var duel = new Duel(track, offsets);
        var equations = new Equations(duel.drawn.length, MAX_WORK / duel.workOfASweep());
        boolean solved = duel.findDrawn(equations)
                && equations.solve(duel.draws, (values, win) -> duel.sweep(values, win, SAME), 0)
                && equations.solve(duel.edges, (values, win) -> duel.sweep(values, win, OPPOSITE), 1);
        return solved ? Optional.of(duel) : Optional.empty();
    }

    @Override
    public Forecast from(List<Piece> pieces) {
        var first = pieces.get(0);
        var second = pieces.get(1);
        int lead = second.rest() - first.rest();
        var draw = new double[1];
        var edge = new double[1];
        addValues(draw, 1, 1, draws, SAME, first.square(), second.square(), lead);
        addValues(edge, 1, 1, edges, OPPOSITE, first.square(), second.square(), lead);
        return Forecast.exactly((1 - draw[0] + edge[0]) / 2, (1 - draw[0] - edge[0]) / 2);
    }

    @Override
    public long bytes() {
        return (2L * Double.BYTES + 1) * drawn.length;
    }

    private static int[] offsets(Track track) {
        int longest = Arrays.stream(track.rests).max().orElseThrow();
        // A prank carries a resting piece to any square.
        boolean restsAnywhere = track.board.occupied() == Board.Occupied.PRANK;
        var offsets = new int[track.goal + 1];
        for (int other = 0; other < track.goal; other++) {
            offsets[other + 1] = offsets[other] + 1 + (restsAnywhere ? longest : track.rests[other]);
        }
        return offsets;
    }

    private long workOfASweep() {
        long outcomes =
                Arrays.stream(track.outcomes).mapToInt(all -> all.length).sum();
        return outcomes * (offsets[goal] + PAIR_WORK * goal) + (long) STATE_WORK * drawn.length;
    }

    /** Spreads the hope of a win backwards until it reaches no new state. The others are draws. */
    private boolean findDrawn(Equations equations) {
        var hope = draws;
        double before = -1;
        double hopeful = 0;
        while (hopeful > before) {
            if (!equations.spendSweep()) {
                return false;
            }
            sweep(hope, 1, SAME);
            Arrays.setAll(hope, state -> Math.signum(hope[state]));
            before = hopeful;
            hopeful = Equations.dot(hope, hope);
        }
        for (int state = 0; state < drawn.length; state++) {
            drawn[state] = hope[state] == 0;
            draws[state] = drawn[state] ? 1 : 0;
        }
        return true;
    }

    /** Gauss-Seidel, from the goal backwards, since most moves lead towards it. */
    private void sweep(double[] values, double win, int swap) {
        var sums = new double[offsets[goal]];
        for (int far = goal - 1; far >= 0; far--) {
            for (int near = goal - 1; near >= far; near--) {
                update(values, win, swap, near, far, sums);
                if (near != far) {
                    update(values, win, swap, far, near, sums);
                }
            }
        }
    }

    private void update(double[] values, double win, int swap, int thrower, int other, double[] sums) {
        if (isTrapped(thrower, other)) {
            return;
        }
        int count = offsets[other + 1] - offsets[other];
        Arrays.fill(sums, 0, count, 0);
        double won = 0;
        for (var outcome : track.outcomes[thrower]) {
            int to = outcome.to();
            if (to == goal) {
                won += win * outcome.chance();
            } else if (to == other && track.blocks(to)) {
                addValues(sums, count, outcome.chance(), values, swap, thrower, other, -1);
            } else {
                int otherTo = to == other && track.pranks(thrower, to) ? thrower : other;
                int lead = outcome.rollAgain() ? 0 : -1 - outcome.rest();
                addValues(sums, count, outcome.chance(), values, swap, to, otherTo, lead);
            }
        }
        int first = state(thrower, other);
        for (int rest = 0; rest < count; rest++) {
            if (!drawn[first + rest]) {
                values[first + rest] = sums[rest] + won;
            }
        }
    }

    /**
     * Adds to each of {@code count} sums a share of what a position is worth to the piece on {@code mine}, which has a
     * lead of {@code lead} for the first sum, one more for the next, and so on. A lead is the rest that the other owes
     * when this piece next throws; at -1 the other throws first, and at -2 twice.
     */
    private void addValues(
            double[] sums, int count, double share, double[] values, int swap, int mine, int theirs, int lead) {
        int iThrow = state(mine, theirs);
        int theyThrow = state(theirs, mine);
        if (isTrapped(mine, theirs)) {
            for (int i = 0; i < count; i++) {
                sums[i] += swap * share * values[theyThrow + Math.max(0, -1 - lead - i)];
            }
        } else if (isTrapped(theirs, mine)) {
            for (int i = 0; i < count; i++) {
                sums[i] += share * values[iThrow + Math.max(0, lead + i)];
            }
        } else {
            int behind = Math.max(0, Math.min(count, -lead));
            for (int i = 0; i < behind; i++) {
                sums[i] += swap * share * values[theyThrow - 1 - lead - i];
            }
            for (int i = behind; i < count; i++) {
                sums[i] += share * values[iThrow + lead + i];
            }
        }
    }

    private boolean isTrapped(int square, int other) {
        return track.traps[square] && square != other;
    }

    /** The state in which the other owes no rest. Those with more follow it. */
    private int state(int thrower, int other) {
        return thrower * offsets[goal] + offsets[other];
    }
}
