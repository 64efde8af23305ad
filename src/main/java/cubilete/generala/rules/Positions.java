package cubilete.generala.rules;

import cubilete.error.Refusal;
import cubilete.text.Message;
import cubilete.text.Words;
import java.util.List;

/** Positions that someone describes, as opposed to those that a game reaches. */
public final class Positions {

    private Positions() {}

    /** Refuses one that no game could reach. Dice with two throws left are served. */
    public static Position described(HouseRules rules, Card card, List<Integer> dice, int rollsLeft) {
        check(rules, card);
        if (dice.isEmpty() != (rollsLeft == Turn.ROLLS)) {
            throw dice.isEmpty()
                    ? Refusal.invalid("dice", "field.missing", "advice", Message.of("generala.field.dice-after-throw"))
                    : Refusal.invalid("rollsLeft", "generala.field.rolls-with-dice");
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
                throw Refusal.invalid(field, "generala.field.not-on-card", "choices", rules.boxes());
            }
            var possible = rules.possiblePoints(box, card.hasGenerala());
            if (!possible.contains(points)) {
                throw Refusal.invalid(
                        field,
                        box == Box.GENERALA_DOBLE && !card.hasGenerala()
                                ? "generala.field.score-without-generala"
                                : "generala.field.score",
                        "choices",
                        possible);
            }
            boolean crossed = points == 0 && rules.worth(box, false) > 0 && rules.worth(box, true) > 0;
            if (crossed && !rules.mayCrossOut(box, card)) {
                throw Refusal.invalid(field, "generala.field.cross-doble-first");
            }
        });
        if (card.roundsPlayed() >= rules.rounds()) {
            throw Refusal.invalid("scores", "generala.field.no-turn-left", "count", rules.rounds());
        }
    }
}
