package cubilete.generala.rules;

import cubilete.error.Reason;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rules that a table has agreed on. Equal rules are equal records, so they can key a cache.
 *
 * @param boxes the boxes on the card, in the card's order
 * @param points what each named box gives
 * @param servedPoints what a served hand gives, for the boxes where it is not points plus bonus
 */
public record HouseRules(
        List<Box> boxes,
        int rounds,
        Map<Box, Integer> points,
        int servedBonus,
        Map<Box, Integer> servedPoints,
        Escaleras escaleras,
        boolean strictPatterns,
        boolean servedOnAnyFullThrow,
        boolean servedGeneralaWins,
        boolean crossGeneralaDobleFirst,
        int throwsPerTurn,
        boolean fiveAlikeIsFull) {

    public static final int MAX_POINTS = 1_000;
    public static final int MAX_THROWS = 3;

    public HouseRules {
        if (new HashSet<>(boxes).size() < boxes.size()) {
            throw Reason.REPEATED.at("boxes", "generala.field.each-box-once");
        }
        if (boxes.contains(Box.GENERALA_DOBLE) && !boxes.contains(Box.GENERALA)) {
            throw Reason.CONFLICT.at("boxes", "generala.field.doble-needs-generala");
        }
        if (rounds < 1 || rounds > boxes.size()) {
            throw Reason.OUT_OF_RANGE.at(
                    "rounds", "generala.field.rounds", "min", 1, "max", boxes.size(), "value", rounds);
        }
        boxes = boxes.stream().sorted().toList();
        points = Map.copyOf(points);
        servedPoints = Map.copyOf(servedPoints);
    }

    /** Whether the hand makes the box. A number box is made by one die of its face. */
    public boolean makes(Box box, Hand hand, boolean hasGenerala) {
        return switch (box) {
            case ONES, TWOS, THREES, FOURS, FIVES, SIXES -> hand.count(box.face()) > 0;
            case DOBLE -> hand.groupsOf(2) == 2 && !(strictPatterns && hand.isFull());
            case ESCALERA -> escaleras.include(hand);
            case FULL -> hand.isFull() || (fiveAlikeIsFull && hand.isFiveAlike());
            case POKER -> hand.groupsOf(4) == 1 && !(strictPatterns && hand.isFiveAlike());
            case GENERALA -> hand.isFiveAlike();
            case GENERALA_DOBLE -> hand.isFiveAlike() && hasGenerala;
        };
    }

    public int pointsFor(Box box, Hand hand, boolean served, boolean hasGenerala) {
        if (box.isNumber()) {
            return box.face() * hand.count(box.face());
        }
        return makes(box, hand, hasGenerala) ? worth(box, served) : 0;
    }

    /** What a named box gives when it is made. */
    public int worth(Box box, boolean served) {
        int plain = points.getOrDefault(box, 0);
        return served ? servedPoints.getOrDefault(box, plain + servedBonus) : plain;
    }

    public boolean servesEveryHand() {
        return throwsPerTurn == 1;
    }

    /** Whether only a served hand gives those points in that box. */
    public boolean impliesServed(Box box, int points) {
        return !box.isNumber() && points != 0 && (servesEveryHand() || points != worth(box, false));
    }

    /** Whether only a served generala gives them. */
    boolean impliesServedGenerala(Box box, int points) {
        return box.isNumber()
                ? servesEveryHand() && points == Hand.SIZE * box.face()
                : box.needsFiveAlike() && impliesServed(box, points);
    }

    /** Every value that a box can hold, in rising order. */
    public List<Integer> possiblePoints(Box box, boolean hasGenerala) {
        if (box.isNumber()) {
            return IntStream.rangeClosed(0, Hand.SIZE)
                    .mapToObj(count -> count * box.face())
                    .toList();
        }
        if (box == Box.GENERALA_DOBLE && !hasGenerala) {
            return List.of(0);
        }
        return Stream.of(0, worth(box, servesEveryHand()), worth(box, true))
                .distinct()
                .sorted()
                .toList();
    }

    /** Refuses points that no hand gives in that box. */
    void requirePossible(Box box, int points, boolean hasGenerala) {
        var possible = possiblePoints(box, hasGenerala);
        if (!possible.contains(points)) {
            throw Reason.NOT_ONE_OF.at(
                    "points", "generala.field.points-for-box", "box", box, "choices", possible, "value", points);
        }
    }

    /** The boxes of this card that are still empty. */
    public List<Box> openOn(Card card) {
        return boxes.stream().filter(box -> !card.has(box)).toList();
    }

    /** Whether those points can only mean that the hand missed the box. */
    boolean isCrossedOut(Box box, int points) {
        return points == 0 && worth(box, servesEveryHand()) > 0 && worth(box, true) > 0;
    }

    /** Whether an open box may be written with a hand that does not make it. */
    public boolean mayCrossOut(Box box, Card card) {
        return !(crossGeneralaDobleFirst
                && box == Box.GENERALA
                && boxes.contains(Box.GENERALA_DOBLE)
                && !card.has(Box.GENERALA_DOBLE));
    }
}
