package cubilete.oca.rules;

import java.util.List;

/** A throw that takes a piece from Start straight to a square. */
public record Opening(List<Integer> dice, int to) {

    public Opening {
        dice = dice.stream().sorted().toList();
    }

    public boolean canBeThrown(int diceCount, int maxDie) {
        return dice.size() == diceCount && dice.stream().allMatch(die -> die <= maxDie);
    }

    boolean matches(List<Integer> thrown) {
        return dice.equals(thrown.stream().sorted().toList());
    }
}
