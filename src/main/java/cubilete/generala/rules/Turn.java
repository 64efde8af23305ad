package cubilete.generala.rules;

import cubilete.error.ErrorCode;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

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
    List<Integer> positionsOf(Hold hold) {
        if (!hasDice() && !hold.isEmpty()) {
            throw ErrorCode.ROLL_FIRST.because("generala.rule.nothing-to-hold");
        }
        var positions = new TreeSet<>(hold.positions());
        for (int face : hold.faces()) {
            positions.add(IntStream.range(0, Hand.SIZE)
                    .filter(position -> dice.get(position) == face && !positions.contains(position))
                    .findFirst()
                    .orElseThrow(() -> ErrorCode.DICE_NOT_ON_TABLE.because(
                            "generala.rule.not-on-table", "held", hold.faces(), "dice", dice)));
        }
        return List.copyOf(positions);
    }

    /** The five dice once the thrown ones have filled the free positions from the left. */
    List<Integer> diceAfter(List<Integer> held, List<Integer> thrown) {
        var fresh = thrown.iterator();
        return IntStream.range(0, Hand.SIZE)
                .mapToObj(position -> held.contains(position) ? dice.get(position) : fresh.next())
                .toList();
    }

    Turn after(GeneralaEvent.Rolled rolled, HouseRules rules) {
        boolean allFive = rolled.heldPositions().isEmpty();
        boolean nowServed = !hasDice() || (allFive && rules.servedOnAnyFullThrow());
        return new Turn(rolled.dice(), rolled.heldPositions(), rollsLeft - 1, nowServed);
    }
}
