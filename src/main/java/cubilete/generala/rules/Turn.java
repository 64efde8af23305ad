package cubilete.generala.rules;

import cubilete.error.ErrorCode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The dice on the table. Before the first throw there are none. */
public record Turn(List<Integer> dice, List<Integer> heldPositions, int rollsLeft, boolean served) {

    public static Turn fresh(HouseRules rules) {
        return new Turn(List.of(), List.of(), rules.throwsPerTurn(), false);
    }

    public boolean hasDice() {
        return !dice.isEmpty();
    }

    public Hand hand() {
        return new Hand(dice);
    }

    /** Whether the turn's first throw, and no other yet, lies on the table as five alike. */
    public boolean isServedGenerala(HouseRules rules) {
        return rollsLeft == rules.throwsPerTurn() - 1 && hand().isFiveAlike();
    }

    /** The positions that a hold names, in rising order. A face stands for its leftmost die. */
    List<Integer> positionsOf(Hold hold, HouseRules rules) {
        if (rollsLeft == 0) {
            throw ErrorCode.NO_ROLLS_LEFT.because("generala.rule.throws-used", "count", rules.throwsPerTurn());
        }
        if (!hasDice() && !hold.isEmpty()) {
            throw ErrorCode.ROLL_FIRST.because("generala.rule.nothing-to-hold");
        }
        var wanted = new ArrayList<>(hold.faces());
        var positions = new ArrayList<Integer>();
        for (int position = 0; position < dice.size(); position++) {
            if (hold.positions().contains(position) || wanted.remove(dice.get(position))) {
                positions.add(position);
            }
        }
        if (!wanted.isEmpty()) {
            throw ErrorCode.DICE_NOT_ON_TABLE.because("generala.rule.not-on-table", "held", hold.faces(), "dice", dice);
        }
        return List.copyOf(positions);
    }

    /** The five dice once the thrown ones have filled the free positions from the left. */
    List<Integer> diceAfter(List<Integer> held, List<Integer> thrown) {
        var fresh = thrown.iterator();
        var lying = new Integer[Hand.SIZE];
        Arrays.setAll(lying, position -> held.contains(position) ? dice.get(position) : fresh.next());
        return List.of(lying);
    }

    /** {@code lying} are all five dice after the throw. */
    Turn after(List<Integer> held, List<Integer> lying, HouseRules rules) {
        boolean nowServed = !hasDice() || (held.isEmpty() && rules.servedOnAnyFullThrow());
        return new Turn(lying, held, rollsLeft - 1, nowServed);
    }
}
