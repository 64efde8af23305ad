package cubilete.generala.rules;

import cubilete.error.Reason;
import java.util.Collections;
import java.util.List;

/** Five dice, in the positions where they fell. */
public record Hand(List<Integer> dice) {

    public static final int SIZE = 5;
    public static final int FACES = 6;

    public Hand {
        if (dice.size() != SIZE || dice.stream().anyMatch(die -> die < 1 || die > FACES)) {
            throw Reason.WRONG_COUNT.at(
                    "dice", "generala.field.five-dice", "min", SIZE, "max", SIZE, "size", dice.size());
        }
        dice = List.copyOf(dice);
    }

    public static Hand of(Integer... dice) {
        return new Hand(List.of(dice));
    }

    public int count(int face) {
        return Collections.frequency(dice, face);
    }

    /** How many different faces show at least that many times. */
    int groupsOf(int size) {
        int groups = 0;
        for (int face = 1; face <= FACES; face++) {
            groups += count(face) >= size ? 1 : 0;
        }
        return groups;
    }

    boolean isFull() {
        return groupsOf(3) == 1 && groupsOf(2) == 2;
    }

    public boolean isFiveAlike() {
        return groupsOf(SIZE) == 1;
    }
}
