package cubilete.oca.odds;

import static cubilete.oca.rules.Board.GOAL;
import static cubilete.oca.rules.Board.START;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import cubilete.oca.rules.Board;
import cubilete.oca.rules.Board.Occupied;
import cubilete.oca.rules.Route;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A board with every throw from every square worked out beforehand, by the rules' own {@link Route}. */
final class Track {

    static final int SQUARES = GOAL + 1;

    /** What a throw does to a piece that meets no other. */
    record Move(int to, int rest, boolean rollAgain, int legs) {}

    /** All the throws from one square that end alike. */
    record Outcome(int to, int rest, boolean rollAgain, double chance) {}

    final Board board;

    /** By square, then as in {@link Board#possibleThrows}. */
    final Move[][] moves = new Move[GOAL][];

    final Outcome[][] outcomes = new Outcome[GOAL][];
    final boolean[] traps = new boolean[SQUARES];

    /** The turns that a piece must rest after landing on each square. */
    final int[] rests = new int[SQUARES];

    Track(Board board) {
        this.board = board;
        var possible = board.possibleThrows();
        for (int square = START; square < GOAL; square++) {
            int from = square;
            moves[from] = possible.stream()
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
        board.squares().forEach(square -> rests[square.number()] = square.turns());
    }

    int throwCount() {
        return moves[START].length;
    }

    boolean piecesAffectEachOther() {
        return board.occupied() != Occupied.SHARE || IntStream.range(0, GOAL).anyMatch(square -> traps[square]);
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
        return GOAL * (36L * throwCount() + 44L * 2 * board.dieFaces());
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
