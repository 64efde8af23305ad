package cubilete.generala.rules;

import cubilete.text.Labelled;
import cubilete.text.Message;
import cubilete.text.Words;

/** A line of the score card. */
public enum Box implements Labelled {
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

    boolean needsFiveAlike() {
        return this == GENERALA || this == GENERALA_DOBLE;
    }

    @Override
    public Message label() {
        return Message.of("box." + Words.of(this));
    }

    /** The face that a number box counts. */
    public int face() {
        return ordinal() + 1;
    }
}
