package cubilete.oca.rules;

import cubilete.oca.rules.Board.Occupied;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Boards for tests. */
public final class Boards {

    private Boards() {}

    /** Two common dice and strict order. */
    public static Board with(Occupied occupied, Square... squares) {
        return of(2, 6, occupied, List.of(squares));
    }

    public static Board of(int diceCount, int faces, Occupied occupied, List<Square> squares) {
        return new Board(diceCount, faces, faces, Board.TurnOrder.STRICT, occupied, squares, List.of());
    }

    /** The same board, with another end. */
    public static Board ending(Board board, int lastSquare, boolean exactFinish) {
        return new Board(
                board.diceCount(),
                board.dieFaces(),
                board.maxSuppliedDie(),
                board.turnOrder(),
                board.occupied(),
                board.squares(),
                board.openings(),
                lastSquare,
                exactFinish,
                board.oneDieFrom());
    }

    /** A square for every {@code step}th number from {@code first} to {@code last}. */
    public static List<Square> every(int step, int first, int last, IntFunction<Square> square) {
        return IntStream.iterate(first, number -> number <= last, number -> number + step)
                .mapToObj(square)
                .toList();
    }

    /** Any board that a client may send, from bare to crowded. */
    public static Board random(Random random, int longestRest) {
        int diceCount = random.nextInt(1, 3);
        int faces = random.nextInt(2, Board.MAX_FACES + 1);
        double crowding = random.nextDouble(0.6);
        int kinds = random.nextInt(3, 7);
        int last = random.nextBoolean() ? Board.USUAL_LAST_SQUARE : random.nextInt(20, 121);
        var squares = new ArrayList<Square>();
        for (int number = 1; number < last; number++) {
            if (random.nextDouble() < crowding) {
                squares.add(
                        switch (random.nextInt(kinds)) {
                            case 3 ->
                                Square.jumpAndRest(
                                        number, "", random.nextInt(last + 1), random.nextInt(1, longestRest + 1));
                            case 0, 4 -> Square.jump(number, "", random.nextInt(last + 1), random.nextBoolean());
                            case 1 -> Square.repeat(number, "");
                            case 2 -> Square.rest(number, "", random.nextInt(1, longestRest + 1));
                            default -> Square.trap(number, "");
                        });
            }
        }
        var opening = new Opening(random.ints(diceCount, 1, faces + 1).boxed().toList(), random.nextInt(last + 1));
        var board = new Board(
                diceCount,
                faces,
                faces,
                Board.TurnOrder.STRICT,
                Occupied.values()[random.nextInt(3)],
                squares,
                random.nextBoolean() ? List.of(opening) : List.of(),
                last,
                random.nextBoolean(),
                last % 3 == 0 ? last - faces : null);
        return board.canBeWon() ? board : random(random, longestRest);
    }
}
