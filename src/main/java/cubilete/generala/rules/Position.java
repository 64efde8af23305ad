package cubilete.generala.rules;

import cubilete.table.Code;
import cubilete.table.Refusal;
import cubilete.table.Words;
import java.util.List;

/** All that one player's next move depends on. */
public record Position(HouseRules rules, Card card, Turn turn) {

    /** A box that may be written now, and what it would take. */
    public record Option(Box box, int points) {}

    public List<Option> options() {
        if (!turn.hasDice()) {
            return List.of();
        }
        var hand = turn.hand();
        return rules.openOn(card).stream()
                .filter(box -> rules.mayCrossOut(box, card) || rules.makes(box, hand, card.hasGenerala()))
                .map(box -> new Option(box, rules.pointsFor(box, hand, turn.served(), card.hasGenerala())))
                .toList();
    }

    GeneralaEvent.Scored score(String player, Box box) {
        requireOpen(box);
        if (!turn.hasDice()) {
            throw Code.ROLL_FIRST.because("There is no hand to score yet. Throw the dice first.");
        }
        return write(player, box, turn.hand(), turn.served());
    }

    GeneralaEvent.Scored write(String player, Box box, Hand hand, boolean served) {
        requireOpen(box);
        if (!rules.makes(box, hand, card.hasGenerala())) {
            requireCrossable(box);
        }
        int points = rules.pointsFor(box, hand, served, card.hasGenerala());
        return new GeneralaEvent.Scored(player, box, points, served, hand.dice());
    }

    GeneralaEvent.Scored write(String player, Box box, int points) {
        requireOpen(box);
        var possible = rules.possiblePoints(box, card.hasGenerala());
        if (!possible.contains(points)) {
            throw Refusal.invalid("points", "in " + Words.of(box) + " must be one of: " + Words.commas(possible));
        }
        if (points == 0) {
            requireCrossable(box);
        }
        boolean served = !box.isNumber() && points != 0 && points != rules.worth(box, false);
        return new GeneralaEvent.Scored(player, box, points, served, List.of());
    }

    private void requireOpen(Box box) {
        if (!rules.boxes().contains(box)) {
            throw Code.BOX_NOT_ALLOWED.because("This card has no " + Words.of(box) + ". " + chooseAnother());
        }
        if (card.has(box)) {
            throw Code.BOX_CLOSED.because("The box " + Words.of(box) + " is closed. " + chooseAnother());
        }
    }

    private void requireCrossable(Box box) {
        if (!rules.mayCrossOut(box, card)) {
            throw Code.BOX_NOT_ALLOWED.because("These rules do not let generala be crossed out while generalaDoble"
                    + " is open. Cross that out first, or choose another box.");
        }
    }

    private String chooseAnother() {
        return "Choose one of: " + Words.list(rules.openOn(card)) + ".";
    }
}
