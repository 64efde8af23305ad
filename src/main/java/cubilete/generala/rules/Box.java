package cubilete.generala.rules;

/** A line of the score card. */
public enum Box {
    ONES,
    TWOS,
    THREES,
    FOURS,
    FIVES,
    SIXES,
    DOBLE,
    ESCALERA,
    FULL,
    POKER,
    GENERALA,
    GENERALA_DOBLE;

    public boolean isNumber() {
        return compareTo(SIXES) <= 0;
    }

    /** The face that a number box counts. */
    public int face() {
        return ordinal() + 1;
    }
}
