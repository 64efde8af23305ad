package cubilete.generala.rules;

import cubilete.error.ErrorCode;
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

    /** A throw with no game around it. It takes as many of {@code dice} as it needs, from the first on. */
    public Position afterThrow(Hold hold, List<Integer> dice) {
        var held = turn.positionsOf(hold, rules);
        return new Position(rules, card, turn.after(held, turn.diceAfter(held, dice), rules));
    }

    /** The card once the hand is written in that box. */
    public Card written(Box box) {
        return card.write(box, score("", box).points());
    }

    GeneralaEvent.Scored score(String player, Box box) {
        requireOpen(box);
        if (!turn.hasDice()) {
            throw ErrorCode.ROLL_FIRST.because("generala.rule.no-hand");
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
        rules.requirePossible(box, points, card.hasGenerala());
        if (points == 0) {
            requireCrossable(box);
        }
        return new GeneralaEvent.Scored(player, box, points, rules.impliesServed(box, points), List.of());
    }

    void requireOpen(Box box) {
        if (!rules.boxes().contains(box)) {
            throw ErrorCode.BOX_NOT_ALLOWED.because(
                    "generala.rule.not-on-card", "box", box, "choices", rules.openOn(card));
        }
        if (card.has(box)) {
            throw ErrorCode.BOX_CLOSED.because("generala.rule.closed", "box", box, "choices", rules.openOn(card));
        }
    }

    private void requireCrossable(Box box) {
        if (!rules.mayCrossOut(box, card)) {
            throw ErrorCode.BOX_NOT_ALLOWED.because("generala.rule.cross-doble-first");
        }
    }
}
