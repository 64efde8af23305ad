package cubilete.generala.rules;

/** Which runs count as an escalera. */
public enum Escaleras {
    /** 1-2-3-4-5 and 2-3-4-5-6. */
    TWO,
    /** Also 3-4-5-6-1. */
    THREE,
    /** Each 1 may stand for a 2 or a 6, which adds 1-1-3-4-5. */
    WILD_ACE;

    boolean include(Hand hand) {
        boolean middle = hand.count(3) == 1 && hand.count(4) == 1 && hand.count(5) == 1;
        if (!middle || hand.count(2) > 1 || hand.count(6) > 1) {
            return false;
        }
        return switch (this) {
            case TWO -> hand.count(2) == 1;
            case THREE -> hand.count(1) < 2;
            case WILD_ACE -> true;
        };
    }
}
