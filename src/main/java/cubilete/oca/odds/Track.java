package cubilete.oca.odds;

import static cubilete.oca.rules.Board.START;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import cubilete.oca.rules.Board;
import cubilete.oca.rules.Board.Occupied;
import cubilete.oca.rules.Route;
import cubilete.oca.rules.Square;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A board with every throw from every square worked out beforehand, by the rules' own {@link Route}. */
final class Track {

    /** What a throw does to a piece that meets no other. */
    record Move(int to, int rest, boolean rollAgain, int legs) {}

    /** All the throws from one square that end alike. */
    record Outcome(int to, int rest, boolean rollAgain, double chance) {}

    final Board board;
    final int goal;

    /** By square, then as in {@link Board#possibleThrows}. */
    final Move[][] moves;

    final Outcome[][] outcomes;
    final boolean[] traps;

    /** The most turns that a piece may have to rest after arriving on each square. */
    final int[] rests;

    Track(Board board) {
        this.board = board;
        goal = board.lastSquare();
        moves = new Move[goal][];
        outcomes = new Outcome[goal][];
        traps = new boolean[goal + 1];
        rests = new int[goal + 1];

        for (int square = START; square < goal; square++) {
            int from = square;
            moves[from] = board.possibleThrows(from).stream()
                    .map(dice -> Route.of(board, from, dice))
                    .map(route -> new Move(
                            route.end(),
                            route.rest(),
                            route.rollAgain(),
                            route.legs().size()))
                    .toArray(Move[]::new);
            outcomes[from] = outcomesOf(moves[from]);
            traps[from] = board.isTrap(from);
        }
        for (var square : board.squares()) {
            int where = square.effect() == Square.Effect.JUMP ? square.to() : square.number();
            rests[where] = Math.max(rests[where], square.turns());
        }
    }

    int throwCount() {
        return moves[START].length;
    }

    boolean piecesAffectEachOther() {
        return board.occupied() != Occupied.SHARE || IntStream.range(0, goal).anyMatch(square -> traps[square]);
    }

    /** Whether a move that ends on another piece is turned back. */
    boolean blocks(int to) {
        return board.occupied() == Occupied.BLOCKED && !traps[to];
    }

    /** Whether a move that ends on other pieces sends them to where it began. */
    boolean pranks(int from, int to) {
        return board.occupied() == Occupied.PRANK && to != START && to != from;
    }

    /** About how much memory this takes. */
    long bytes() {
        return goal * (36L * throwCount() + 44L * 2 * board.dieFaces());
    }

    private static Outcome[] outcomesOf(Move[] moves) {
        var counts = Stream.of(moves)
                .map(move -> new Move(move.to(), move.rest(), move.rollAgain(), 0))
                .collect(groupingBy(move -> move, LinkedHashMap::new, counting()));
        var outcomes = new ArrayList<Outcome>();
        counts.forEach((move, count) ->
                outcomes.add(new Outcome(move.to(), move.rest(), move.rollAgain(), count / (double) moves.length)));
        return outcomes.toArray(Outcome[]::new);
    }
}
