package cubilete.generala.strategy;

import cubilete.generala.rules.Box;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Hand;
import cubilete.generala.rules.HouseRules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * House rules as flat tables, over two kinds of number.
 *
 * <p>A <i>state</i> is all of a card that bears on its future: a bit for each open box, and one more while a generala
 * has put generala doble within reach.
 *
 * <p>An <i>ending</i> is a box with the grade of the hand written in it: the count of the face for a number box;
 * missed, made or served for a named one.
 */
final class Scoring {

    /** What it is worth to end a turn with these points and go on from the state {@code next}. */
    @FunctionalInterface
    interface Aim {
        double worth(int points, int next);
    }

    static final List<Box> BOXES = List.of(Box.values());
    static final int GRADES = Hand.SIZE + 1;
    static final int ENDINGS = BOXES.size() * GRADES;
    static final int STATES = 2 << BOXES.size();
    static final double FORBIDDEN = Double.NEGATIVE_INFINITY;

    private static final int MADE = 1;
    private static final int SERVED = 2;
    private static final int HAS_GENERALA = 1 << BOXES.size();
    private static final int GENERALA = Box.GENERALA.ordinal();
    private static final int DOUBLE = Box.GENERALA_DOBLE.ordinal();
    private static final List<Hand> HANDS = IntStream.range(Handfuls.HOLDS, Handfuls.ALL)
            .mapToObj(hand -> new Hand(Handfuls.faces(hand)))
            .toList();

    private final HouseRules rules;
    private final int start;
    private final byte[][] plainEndings = new byte[BOXES.size()][Handfuls.HANDS];
    private final byte[][] servedEndings = new byte[BOXES.size()][Handfuls.HANDS];
    private final int[] points = new int[ENDINGS];
    private final int[][] makers = new int[BOXES.size()][];

    Scoring(HouseRules rules) {
        this.rules = rules;
        this.start = state(rules, Card.BLANK);
        for (var box : BOXES) {
            int missed = box.ordinal() * GRADES;
            for (int hand = 0; hand < Handfuls.HANDS; hand++) {
                int grade = grade(box, HANDS.get(hand));
                plainEndings[box.ordinal()][hand] = (byte) (missed + grade);
                servedEndings[box.ordinal()][hand] = (byte) (missed + (box.isNumber() ? grade : grade * SERVED));
            }
            makers[box.ordinal()] = IntStream.range(0, Handfuls.HANDS)
                    .filter(hand -> plainEndings[box.ordinal()][hand] != missed)
                    .toArray();
            for (int grade = 1; grade <= topGrade(box.ordinal()); grade++) {
                points[missed + grade] = box.isNumber() ? grade * box.face() : rules.worth(box, grade == SERVED);
            }
        }
    }

    HouseRules rules() {
        return rules;
    }

    int start() {
        return start;
    }

    static int state(HouseRules rules, Card card) {
        int state = 0;
        for (var box : rules.boxes()) {
            state |= card.has(box) ? 0 : 1 << box.ordinal();
        }
        return card.hasGenerala() && isOpen(state, DOUBLE) ? state | HAS_GENERALA : state;
    }

    /** The states with a turn left to play, each after all those that it leads to. */
    int[] statesFromTheEnd() {
        return IntStream.rangeClosed(1, start)
                .filter(open -> (open & ~start) == 0 && !isOver(open))
                .flatMap(open -> isOpen(open, DOUBLE) && !isOpen(open, GENERALA)
                        ? IntStream.of(open, open | HAS_GENERALA)
                        : IntStream.of(open))
                .toArray();
    }

    boolean isOver(int state) {
        return Integer.bitCount(start & ~state) >= rules.rounds();
    }

    static boolean isOpen(int state, int box) {
        return (state & 1 << box) != 0;
    }

    /** The ending of each hand in a box. The array is shared: do not change it. */
    byte[] endings(int box, boolean served) {
        return (served ? servedEndings : plainEndings)[box];
    }

    /** The hands that may make a box. The array is shared: do not change it. */
    int[] makers(int box) {
        return makers[box];
    }

    static boolean isMade(int state, int ending) {
        return ending % GRADES > 0 && (ending / GRADES != DOUBLE || (state & HAS_GENERALA) != 0);
    }

    boolean allows(int state, int ending) {
        boolean barred = ending == GENERALA * GRADES && rules.crossGeneralaDobleFirst() && isOpen(state, DOUBLE);
        return isOpen(state, ending / GRADES) && !barred;
    }

    int points(int state, int ending) {
        return isMade(state, ending) ? points[ending] : 0;
    }

    int after(int state, int ending) {
        int box = ending / GRADES;
        int next = state & ~(1 << box);
        if (!isOpen(next, DOUBLE)) {
            return next & ~HAS_GENERALA;
        }
        return box == GENERALA && points[ending] > 0 ? next | HAS_GENERALA : next;
    }

    /** No card adds up to more. */
    int mostPoints() {
        return rules.boxes().stream().mapToInt(this::mostPoints).sum();
    }

    int mostPoints(Box box) {
        int missed = box.ordinal() * GRADES;
        return Arrays.stream(points, missed, missed + GRADES).max().orElseThrow();
    }

    /** The worth of each ending; {@link #FORBIDDEN} where the rules rule it out. */
    double[] worths(int state, Aim aim) {
        var worths = new double[ENDINGS];
        Arrays.fill(worths, FORBIDDEN);
        for (int box = 0; box < BOXES.size(); box++) {
            int last = isOpen(state, box) ? box * GRADES + topGrade(box) : -1;
            for (int ending = box * GRADES; ending <= last; ending++) {
                if (allows(state, ending)) {
                    worths[ending] = aim.worth(points(state, ending), after(state, ending));
                }
            }
        }
        return worths;
    }

    private int grade(Box box, Hand hand) {
        if (box.isNumber()) {
            return hand.count(box.face());
        }
        return rules.makes(box, hand, true) ? MADE : 0;
    }

    private static int topGrade(int box) {
        return box < Hand.FACES ? Hand.SIZE : SERVED;
    }
}
