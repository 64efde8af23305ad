package cubilete.oca.commands;

import cubilete.oca.rules.Board;
import cubilete.oca.rules.Square;
import cubilete.text.Message;
import java.util.Map;

/** What sentences call the squares of a board. */
public final class SquareNames {

    /** The presets' names are stored in English, and worded like any sentence. Others stay as they were given. */
    private static final Map<String, String> KNOWN = Map.of(
            "The Goose", "oca.name.goose",
            "The Bridge", "oca.name.bridge",
            "The Inn", "oca.name.inn",
            "The Dice", "oca.name.dice",
            "The Well", "oca.name.well",
            "The Maze", "oca.name.maze",
            "The Prison", "oca.name.prison",
            "Death", "oca.name.death");

    private SquareNames() {}

    /** A square by its number, and its name if it has one. */
    public static Message place(Board board, int number) {
        return named(board, number, "oca.named-square");
    }

    /** As {@link #place}, in the middle of a sentence. */
    static Message inPassing(Board board, int number) {
        return named(board, number, "oca.square-in-passing");
    }

    /** A square whose effect applies. One that a piece jumps from goes by its name alone: "to The Bridge". */
    static Message landing(Board board, int number) {
        boolean jumps = board.square(number)
                .filter(square -> square.effect() == Square.Effect.JUMP)
                .isPresent();
        return named(board, number, jumps ? "oca.square-by-name" : "oca.named-square");
    }

    static Message number(int square) {
        return square == Board.START ? Message.of("oca.start") : Message.of("oca.square", "square", square);
    }

    private static Message named(Board board, int number, String key) {
        var name = board.square(number).map(Square::name).orElse("");
        if (name.isEmpty()) {
            return number(number);
        }
        var known = KNOWN.get(name);
        return Message.of(key, "square", number, "name", known == null ? name : Message.of(known));
    }
}
