package cubilete.generala.rules;

import cubilete.error.Reason;
import cubilete.text.Message;
import cubilete.text.Words;
import java.util.List;

/** Positions that someone describes, as opposed to those that a game reaches. */
public final class Positions {

    private Positions() {}

    /** Refuses one that no game could reach. Dice after the first throw are served. */
    public static Position described(HouseRules rules, Card card, List<Integer> dice, int rollsLeft) {
        check(rules, card);
        int most = rules.throwsPerTurn();
        if (dice.isEmpty() && rollsLeft < most) {
            throw Reason.MISSING.at(
                    "dice", "field.missing", "advice", Message.of("generala.field.dice-after-throw", "throws", most));
        } else if (dice.isEmpty() && rollsLeft > most) {
            throw Reason.OUT_OF_RANGE.at("rollsLeft", "field.out-of-range", "min", 0, "max", most, "value", rollsLeft);
        } else if (!dice.isEmpty() && rollsLeft >= most) {
            throw Reason.OUT_OF_RANGE.at(
                    "rollsLeft", "generala.field.rolls-with-dice", "min", 0, "max", most - 1, "value", rollsLeft);
        }
        var turn = dice.isEmpty()
                ? Turn.fresh(rules)
                : new Turn(new Hand(dice).dice(), List.of(), rollsLeft, rollsLeft == most - 1);
        return new Position(rules, card, turn);
    }

    private static void check(HouseRules rules, Card card) {
        card.scores().forEach((box, points) -> {
            var field = "scores." + Words.of(box);
            if (!rules.boxes().contains(box)) {
                throw Reason.NOT_ONE_OF.at(field, "generala.field.not-on-card", "choices", rules.boxes());
            }
            var possible = rules.possiblePoints(box, card.hasGenerala());
            if (!possible.contains(points)) {
                throw Reason.NOT_ONE_OF.at(
                        field,
                        box == Box.GENERALA_DOBLE && !card.hasGenerala()
                                ? "generala.field.score-without-generala"
                                : "generala.field.score",
                        "choices",
                        possible,
                        "value",
                        points);
            }
            if (rules.isCrossedOut(box, points) && !rules.mayCrossOut(box, card)) {
                throw Reason.IMPOSSIBLE.at(field, "generala.field.cross-doble-first");
            }
        });
        if (card.roundsPlayed() >= rules.rounds()) {
            throw Reason.IMPOSSIBLE.at("scores", "generala.field.no-turn-left", "count", rules.rounds());
        }
    }
}
