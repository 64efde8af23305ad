package cubilete.oca.rules;

/**
 * A square that does something to a piece.
 *
 * @param name empty for a square that has none
 * @param to where a jump leads
 * @param rollAgain whether a jump earns another throw
 * @param turns how many turns a rest costs, or a jump once it is made
 */
public record Square(int number, String name, Effect effect, int to, boolean rollAgain, int turns) {

    public static final int MAX_TURNS = 99;

    public enum Effect {
        JUMP,
        REPEAT,
        REST,
        TRAP
    }

    public static Square jump(int number, String name, int to, boolean rollAgain) {
        return new Square(number, name, Effect.JUMP, to, rollAgain, 0);
    }

    public static Square jumpAndRest(int number, String name, int to, int turns) {
        return new Square(number, name, Effect.JUMP, to, false, turns);
    }

    public static Square repeat(int number, String name) {
        return new Square(number, name, Effect.REPEAT, 0, false, 0);
    }

    public static Square rest(int number, String name, int turns) {
        return new Square(number, name, Effect.REST, 0, false, turns);
    }

    public static Square trap(int number, String name) {
        return new Square(number, name, Effect.TRAP, 0, false, 0);
    }

    /** Whether it lies before that last square, and leads no further. */
    public boolean fitsBefore(int lastSquare) {
        return number < lastSquare && to <= lastSquare;
    }

    /** Missed and extra turns mean nothing unless turns are taken in order. */
    public boolean needsStrictOrder() {
        return turns > 0 || effect == Effect.TRAP || rollAgain;
    }
}
