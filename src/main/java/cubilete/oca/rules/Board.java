package cubilete.oca.rules;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rules that an Oca game is played by. Equal boards are equal records, so they can key a cache.
 *
 * @param exactFinish whether a piece that would pass the last square bounces back, where otherwise it wins
 * @param oneDieFrom the first square from which a piece throws one die; null if there is none
 */
public record Board(
        int diceCount,
        int dieFaces,
        int maxSuppliedDie,
        TurnOrder turnOrder,
        Occupied occupied,
        List<Square> squares,
        List<Opening> openings,
        int lastSquare,
        boolean exactFinish,
        @Nullable Integer oneDieFrom) {

    public static final int START = 0;
    public static final int USUAL_LAST_SQUARE = 63;
    public static final int MAX_FACES = 12;

    public enum TurnOrder {
        FREE,
        STRICT
    }

    /** What happens when a move ends on another player's square. */
    public enum Occupied {
        SHARE,
        PRANK,
        BLOCKED
    }

    public Board {
        squares =
                squares.stream().sorted(Comparator.comparingInt(Square::number)).toList();
        openings = List.copyOf(openings);
    }

    /** A board of the usual length and finish. */
    public Board(
            int diceCount,
            int dieFaces,
            int maxSuppliedDie,
            TurnOrder turnOrder,
            Occupied occupied,
            List<Square> squares,
            List<Opening> openings) {
        this(
                diceCount,
                dieFaces,
                maxSuppliedDie,
                turnOrder,
                occupied,
                squares,
                openings,
                USUAL_LAST_SQUARE,
                true,
                null);
    }

    public Optional<Square> square(int number) {
        for (var square : squares) {
            if (square.number() == number) {
                return Optional.of(square);
            }
        }
        return Optional.empty();
    }

    public boolean isTrap(int number) {
        return square(number)
                .filter(square -> square.effect() == Square.Effect.TRAP)
                .isPresent();
    }

    /** How many dice a piece on that square throws. */
    public int diceFrom(int square) {
        return oneDieFrom != null && square >= oneDieFrom ? 1 : diceCount;
    }

    /**
     * Every way that the service's dice can fall for a piece on that square, all equally likely. Where it throws one of two,
     * the second is only left out, so that every square has as many ways.
     */
    public List<List<Integer>> possibleThrows(int square) {
        var faces = IntStream.rangeClosed(1, dieFaces).boxed().toList();
        return diceCount == 1
                ? faces.stream().map(List::of).toList()
                : faces.stream()
                        .flatMap(first -> faces.stream()
                                .map(second -> List.of(first, second).subList(0, diceFrom(square))))
                        .toList();
    }

    /** Whether some run of the service's throws leads from Start to the last square. Traps pass, since company opens them. */
    public boolean canBeWon() {

        var reached = new HashSet<>(List.of(START));
        var frontier = new ArrayDeque<>(reached);
        while (!frontier.isEmpty() && !reached.contains(lastSquare)) {
            // The square found last is mostly the furthest on, so the search runs straight for the end.
            int from = frontier.removeLast();
            for (var dice : possibleThrows(from)) {
                int to = Route.of(this, from, dice).end();
                if (reached.add(to)) {
                    frontier.add(to);
                }
            }
        }
        return reached.contains(lastSquare);
    }
}
