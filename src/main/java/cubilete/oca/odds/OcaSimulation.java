package cubilete.oca.odds;

import cubilete.dice.Seed;
import cubilete.engine.Settings;
import cubilete.error.Reason;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Leg;
import cubilete.oca.rules.Piece;
import cubilete.oca.rules.Route;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * How many games on one board went, each from Start. A game that reaches the limit of events is a draw.
 *
 * @param winShares by seat
 * @param margin the widest 95% margin of the shares
 * @param meanMoves throws in a game, by all its players
 * @param landings by square, how often in a game a throw brings a piece there: a square that sends it on counts, and so
 *     does the square that it is sent to, but not the last one in a bounce, nor a return after a prank or a block
 */
public record OcaSimulation(
        List<Double> winShares, double drawShare, double margin, double meanMoves, List<Double> landings) {

    public static final int MAX_PLAYER_GAMES = 1_000_000;
    public static final long MAX_THROWS = 100_000_000;

    /** After this many games, a mean length this many standard errors too long is not bad luck. */
    private static final int GAMES_TO_TELL = 200;

    private static final int ERRORS_TO_TELL = 6;

    /** Refuses what is too large on any board. */
    public static void checkLimits(int playerCount, int games) {
        if (playerCount < 1 || playerCount > Settings.MAX_PLAYERS) {
            throw Reason.OUT_OF_RANGE.at(
                    "playerCount", "field.from-one-to", "min", 1, "max", Settings.MAX_PLAYERS, "value", playerCount);
        }
        if (games < 1 || games > MAX_PLAYER_GAMES / playerCount) {
            throw Reason.OUT_OF_RANGE.at(
                    "games", "oca.field.games", "min", 1, "max", MAX_PLAYER_GAMES / playerCount, "value", games);
        }
    }

    /** Plays on the calling thread. If that is interrupted, throws {@link CancellationException}. */
    public static OcaSimulation run(Board board, int playerCount, int games, Seed seed) {
        checkLimits(playerCount, games);
        var tally = new Tally(new Track(board), Collections.nCopies(playerCount, Piece.AT_START), seed);
        while (tally.games() < games) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("The simulation was interrupted");
            }
            tally.playOne();
            checkThrows(tally, games);
        }
        return new OcaSimulation(
                Arrays.stream(tally.winShares()).boxed().toList(),
                tally.drawShare(),
                tally.margin(),
                tally.meanMoves(),
                landings(board, tally));
    }

    private static void checkThrows(Tally tally, int games) {
        boolean boundToPass = tally.games() % GAMES_TO_TELL == 0
                && (tally.meanMoves() - ERRORS_TO_TELL * tally.meanMovesError()) * games > MAX_THROWS;
        if (boundToPass || tally.moves() > MAX_THROWS) {
            throw Reason.IMPOSSIBLE.at("games", "oca.field.too-many-throws", "throws", Math.round(tally.meanMoves()));
        }
    }

    private static List<Double> landings(Board board, Tally tally) {
        var landings = new long[board.lastSquare() + 1];
        for (int from = 0; from < board.lastSquare(); from++) {
            var possible = board.possibleThrows(from);
            for (int thrown = 0; thrown < possible.size(); thrown++) {
                long times = tally.playout.timesThrown(from, thrown);
                for (var leg : Route.of(board, from, possible.get(thrown)).legs()) {
                    landings[leg.to()] += times;
                    landings[board.lastSquare()] -= leg.cause() == Leg.Cause.BOUNCE ? times : 0;
                }
            }
        }
        return Arrays.stream(landings)
                .mapToObj(times -> times / (double) tally.games())
                .toList();
    }
}
