package cubilete.oca.odds;

import cubilete.engine.Play;
import cubilete.oca.rules.Piece;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;

/** Plays games from one position as the rules would, but counts their events instead of making them. */
final class Playout {

    static final int DRAW = -1;

    private final Track track;
    private final List<Piece> start;
    private final IntSupplier dice;
    private final int[] squares;
    private final int[] rests;
    private final int[] crowds;
    private final long[][] timesThrown;
    private int seat;
    private int events;
    private int moves;

    /** The pieces are in order of play. The dice give an index into the board's possible throws. */
    Playout(Track track, List<Piece> start, IntSupplier dice) {
        this.track = track;
        this.start = start;
        this.dice = dice;
        squares = new int[start.size()];
        rests = new int[start.size()];
        crowds = new int[track.goal + 1];
        timesThrown = new long[track.goal][track.throwCount()];
    }

    /** Plays a game, and returns the seat that won it or {@link #DRAW}. */
    int play() {
        setUp();
        boolean playing = findThrower();
        while (playing) {
            int from = squares[seat];
            int thrown = dice.getAsInt();
            boolean won = move(from, track.moves[from][thrown]);
            playing = !won && findThrower();
            if (events + (playing ? 0 : 1) >= Play.MAX_EVENTS) {
                return DRAW;
            }
            moves++;
            timesThrown[from][thrown]++;
            if (won) {
                return seat;
            }
        }
        return DRAW;
    }

    /** The throws of the last game. */
    int moves() {
        return moves;
    }

    /** The events of the last game, before the one that ended it. */
    int events() {
        return events;
    }

    /** In all the games so far. */
    long timesThrown(int from, int thrown) {
        return timesThrown[from][thrown];
    }

    private void setUp() {
        Arrays.fill(crowds, 0);
        for (int i = 0; i < squares.length; i++) {
            squares[i] = start.get(i).square();
            rests[i] = start.get(i).rest();
            crowds[squares[i]]++;
        }
        seat = 0;
        moves = 0;
        // The game is created, each player joins, and it starts.
        events = squares.length + 2;
    }

    /** Returns whether the move wins. Otherwise the turn passes, unless it has earned another throw. */
    private boolean move(int from, Track.Move move) {
        int to = move.to();
        events += 1 + move.legs();
        if (to == track.goal) {
            return true;
        }
        int others = crowds[to] - (to == from ? 1 : 0);
        if (others > 0 && track.blocks(to)) {
            events++;
            pass();
            return false;
        }
        if (to != from) {
            place(from, to, others);
        }
        rests[seat] = move.rest();
        events += move.rest() > 0 ? 1 : 0;
        if (!move.rollAgain() || isLonelyTrap(to)) {
            pass();
        }
        return false;
    }

    private void place(int from, int to, int others) {
        if (others > 0 && track.pranks(from, to)) {
            Arrays.setAll(squares, i -> squares[i] == to ? from : squares[i]);
            crowds[from] += others;
            crowds[to] = 0;
            events += others;
        }
        squares[seat] = to;
        crowds[from]--;
        crowds[to]++;
        // A piece is left behind in a trap, the mover falls into one, or a piece there is released.
        events += (isLonelyTrap(from) ? 1 : 0) + (isLonelyTrap(to) ? 1 : 0) + (track.traps[to] && others == 1 ? 1 : 0);
    }

    /** Skips those who cannot throw. False if everyone is trapped. */
    private boolean findThrower() {
        if (canThrow()) {
            return true;
        }
        int shortestRest = Integer.MAX_VALUE;
        for (int i = 0; i < squares.length && shortestRest > 0; i++) {
            if (!isLonelyTrap(squares[i])) {
                shortestRest = Math.min(shortestRest, rests[i]);
            }
        }
        if (shortestRest == Integer.MAX_VALUE) {
            return false;
        }
        // Rounds in which nobody throws go by at once.
        for (int i = 0; i < squares.length && shortestRest > 0; i++) {
            skip(i, shortestRest);
        }
        while (!canThrow()) {
            skip(seat, 1);
            pass();
        }
        return true;
    }

    private boolean canThrow() {
        return rests[seat] == 0 && !isLonelyTrap(squares[seat]);
    }

    private boolean isLonelyTrap(int square) {
        return track.traps[square] && crowds[square] == 1;
    }

    private void skip(int player, int turns) {
        rests[player] = Math.max(0, rests[player] - turns);
        events += turns;
    }

    private void pass() {
        seat = seat + 1 == squares.length ? 0 : seat + 1;
    }
}
