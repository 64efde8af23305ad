package cubilete.oca.rules;

/** Where a player stands, and how many turns of rest they still owe. */
public record Piece(int square, int rest) {

    public static final Piece AT_START = new Piece(Board.START, 0);
}
