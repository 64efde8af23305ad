package cubilete.oca.rules;

import java.util.List;

/** A throw that takes a piece from Start straight to a square. */
public record Opening(List<Integer> dice, int to) {

    public Opening {
        dice = dice.stream().sorted().toList();
    }

    boolean matches(List<Integer> thrown) {
        return dice.equals(thrown.stream().sorted().toList());
    }
}
