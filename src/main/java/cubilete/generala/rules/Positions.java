package cubilete.generala.rules;

import cubilete.table.Refusal;
import cubilete.table.Words;
import java.util.List;

/** Positions that someone describes, as opposed to those that a game reaches. */
public final class Positions {

    private Positions() {}

    /** Refuses one that no game could reach. Dice with two throws left are served. */
    public static Position described(HouseRules rules, Card card, List<Integer> dice, int rollsLeft) {
        check(rules, card);
        if (dice.isEmpty() != (rollsLeft == Turn.ROLLS)) {
            throw dice.isEmpty()
                    ? Refusal.invalid(
                            "dice", "is missing. After a throw there are five; before the first, rollsLeft is 3")
                    : Refusal.invalid("rollsLeft", "must be 0, 1 or 2 when there are dice on the table");
        }
        var turn = dice.isEmpty()
                ? Turn.FRESH
                : new Turn(new Hand(dice).dice(), List.of(), rollsLeft, rollsLeft == Turn.ROLLS - 1);
        return new Position(rules, card, turn);
    }

    private static void check(HouseRules rules, Card card) {
        card.scores().forEach((box, points) -> {
            var field = "scores." + Words.of(box);
            if (!rules.boxes().contains(box)) {
                throw Refusal.invalid(field, "is not on this card, whose boxes are: " + Words.list(rules.boxes()));
            }
            var possible = rules.possiblePoints(box, card.hasGenerala());
            if (!possible.contains(points)) {
                throw Refusal.invalid(
                        field,
                        "must be one of " + Words.commas(possible)
                                + (box == Box.GENERALA_DOBLE && !card.hasGenerala()
                                        ? ", since generala holds no points"
                                        : ""));
            }
            boolean crossed = points == 0 && rules.worth(box, false) > 0 && rules.worth(box, true) > 0;
            if (crossed && !rules.mayCrossOut(box, card)) {
                throw Refusal.invalid(field, "cannot be crossed out under these rules while generalaDoble is open");
            }
        });
        if (card.roundsPlayed() >= rules.rounds()) {
            throw Refusal.invalid(
                    "scores", "leaves no turn to play: the game has " + Words.count(rules.rounds(), "round", "rounds"));
        }
    }
}
