package cubilete.oca.rules;

/** One stretch of a piece's way. */
public record Leg(int from, int to, Cause cause) {

    public enum Cause {
        ADVANCE,
        BOUNCE,
        JUMP,
        REPEAT,
        OPENING,
        PRANK,
        BLOCKED
    }
}
