package cubilete.generala.strategy;

import cubilete.generala.rules.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Every distinct move of a position, best first. Totals are final, the points already written included.
 *
 * @param moves among equals, boxes in the card's order and then holds from the smallest; none once the card is full
 */
public record Advice(double expectedTotal, List<Choice> moves) {

    public Advice {
        moves = List.copyOf(moves);
    }

    /** The position must be under the rules that were solved. */
    public static Advice of(Solution solution, Position position) {
        int state = Scoring.state(position.rules(), position.card());
        int written = position.card().total();
        if (solution.scoring().isOver(state)) {
            return new Advice(written, List.of());
        }
        var turn = position.turn();
        if (!turn.hasDice()) {
            double total = rounded(written + solution.toCome(state));
            return new Advice(total, List.of(new Choice(null, 0, List.of(), total)));
        }
        var plan = solution.plan(state);
        int hand = Handfuls.hand(turn.dice());
        var moves = new ArrayList<Choice>();
        for (var option : position.options()) {
            double value = plan.valueOfBox(option.box().ordinal(), hand, turn.served());
            if (value != Scoring.FORBIDDEN) {
                moves.add(new Choice(option.box(), option.points(), List.of(), rounded(written + value)));
            }
        }
        if (turn.rollsLeft() > 0) {
            for (int hold : Handfuls.holdsIn(hand)) {
                double value = plan.valueOfHold(hold, turn.rollsLeft());
                moves.add(new Choice(null, 0, Handfuls.faces(hold), rounded(written + value)));
            }
        }
        moves.sort(Comparator.comparingDouble(Choice::expectedTotal).reversed());
        return new Advice(moves.get(0).expectedTotal(), moves);
    }

    /** To nine decimals, so that moves of equal value show as equal whatever the order of their sums. */
    public static double rounded(double total) {
        return Math.round(total * 1e9) / 1e9;
    }
}
