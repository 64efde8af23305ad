package cubilete.oca.rules;

import cubilete.oca.rules.Board.Occupied;
import cubilete.oca.rules.Board.TurnOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The boards that have a name. They are data: the engine knows none of them. */
public enum OcaPreset {
    BASIC,
    BRIDGE,
    KATA,
    SPANISH,
    CLASSIC;

    private static final String GOOSE = "The Goose";
    private static final List<Integer> GEESE = List.of(5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59);
    private static final Square THE_BRIDGE = Square.jump(6, "The Bridge", 12, false);
    private static final Square THE_INN = Square.rest(19, "The Inn", 1);
    private static final Square THE_WELL = Square.trap(31, "The Well");
    private static final Square THE_MAZE = Square.jump(42, "The Maze", 30, false);

    public Board board() {
        return switch (this) {
            case BASIC -> new Board(2, 6, 12, TurnOrder.FREE, Occupied.SHARE, List.of(), List.of());
            case BRIDGE -> new Board(2, 6, 12, TurnOrder.FREE, Occupied.SHARE, List.of(THE_BRIDGE), List.of());
            case KATA -> new Board(2, 6, 6, TurnOrder.FREE, Occupied.SHARE, repeatingGeese(6, THE_BRIDGE), List.of());
            case SPANISH -> new Board(1, 6, 6, TurnOrder.STRICT, Occupied.SHARE, spanishSquares(), List.of());
            case CLASSIC ->
                new Board(
                        2,
                        6,
                        6,
                        TurnOrder.STRICT,
                        Occupied.BLOCKED,
                        classicSquares(),
                        List.of(new Opening(List.of(3, 6), 26), new Opening(List.of(4, 5), 53)));
        };
    }

    private static List<Square> spanishSquares() {
        var squares = new ArrayList<>(List.of(
                Square.jump(6, "The Bridge", 12, true),
                Square.jump(12, "The Bridge", 6, true),
                Square.jump(26, "The Dice", 53, true),
                Square.jump(53, "The Dice", 26, true),
                THE_INN,
                THE_WELL,
                THE_MAZE,
                Square.rest(56, "The Prison", 2),
                Square.jump(58, "Death", 1, false)));
        for (int i = 0; i < GEESE.size(); i++) {
            squares.add(Square.jump(
                    GEESE.get(i), GOOSE, i + 1 < GEESE.size() ? GEESE.get(i + 1) : Board.USUAL_LAST_SQUARE, true));
        }
        return squares;
    }

    private static List<Square> classicSquares() {
        return repeatingGeese(
                GEESE.size(),
                THE_BRIDGE,
                THE_INN,
                THE_WELL,
                THE_MAZE,
                Square.trap(52, "The Prison"),
                Square.jump(58, "Death", Board.START, false));
    }

    private static List<Square> repeatingGeese(int geese, Square... others) {
        return Stream.concat(GEESE.stream().limit(geese).map(number -> Square.repeat(number, GOOSE)), Stream.of(others))
                .toList();
    }
}
