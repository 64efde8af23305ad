package cubilete.generala.strategy;

import cubilete.generala.rules.Box;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Hand;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.rules.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The textbook solver: the oracle of the tests and the baseline of the benchmark. It shares no code with the real one.
 * It tabulates throws and points once, as any direct version would, and then sums over every outcome of every hold.
 */
final class PlainSolver {

    private record Outcome(int hand, double chance) {}

    private static final List<Box> BOXES = List.of(Box.values());
    private static final List<List<Integer>> HANDS = new ArrayList<>();
    private static final List<List<Integer>> HOLDS = new ArrayList<>();
    private static final Outcome[][] OUTCOMES;
    private static final int[][] HOLDS_IN;

    static {
        for (int size = 0; size <= Hand.SIZE; size++) {
            var handfuls = size == Hand.SIZE ? HANDS : HOLDS;
            throwsOf(size).stream().map(PlainSolver::sorted).distinct().forEach(handfuls::add);
        }
        OUTCOMES = HOLDS.stream().map(PlainSolver::outcomes).toArray(Outcome[][]::new);
        HOLDS_IN = HANDS.stream()
                .map(hand -> IntStream.range(0, HOLDS.size())
                        .filter(hold -> contains(hand, HOLDS.get(hold)))
                        .toArray())
                .toArray(int[][]::new);
    }

    private final HouseRules rules;
    private final Map<Integer, Double> solved = new HashMap<>();
    // By whether the card has a generala, by box, by whether the hand is served, and by hand.
    private final boolean[][][] makes = new boolean[2][BOXES.size()][HANDS.size()];
    private final int[][][][] points = new int[2][BOXES.size()][2][HANDS.size()];

    PlainSolver(HouseRules rules) {
        this.rules = rules;
        for (int generala = 0; generala < 2; generala++) {
            for (var box : rules.boxes()) {
                for (int hand = 0; hand < HANDS.size(); hand++) {
                    var dice = new Hand(HANDS.get(hand));
                    makes[generala][box.ordinal()][hand] = rules.makes(box, dice, generala == 1);
                    points[generala][box.ordinal()][0][hand] = rules.pointsFor(box, dice, false, generala == 1);
                    points[generala][box.ordinal()][1][hand] = rules.pointsFor(box, dice, true, generala == 1);
                }
            }
        }
    }

    /** The points still to come before a turn's first throw. */
    double toCome(Card card) {
        if (card.roundsPlayed() == rules.rounds()) {
            return 0;
        }
        int key = card.hasGenerala() ? 1 : 0;
        for (var box : card.scores().keySet()) {
            key += 2 << box.ordinal();
        }
        if (!solved.containsKey(key)) {
            solved.put(key, holdValues(card, rules.throwsPerTurn())[0]);
        }
        return solved.get(key);
    }

    /** Every move of a position with dice, in no order. */
    List<Choice> moves(Position position) {
        var card = position.card();
        var moves = new ArrayList<Choice>();
        for (var option : position.options()) {
            var written = card.write(option.box(), option.points());
            moves.add(new Choice(option.box(), option.points(), List.of(), written.total() + toCome(written)));
        }
        if (position.turn().rollsLeft() > 0) {
            var values = holdValues(card, position.turn().rollsLeft());
            for (int hold : HOLDS_IN[HANDS.indexOf(sorted(position.turn().dice()))]) {
                moves.add(new Choice(null, 0, HOLDS.get(hold), card.total() + values[hold]));
            }
        }
        return moves;
    }

    private double[] holdValues(Card card, int rollsLeft) {
        double[][] stop = stopValues(card);
        var holds = new double[HOLDS.size()];
        for (int left = 1; left <= rollsLeft; left++) {
            double[][] hands = {stop[0].clone(), stop[1].clone()};
            for (int hand = 0; left > 1 && hand < HANDS.size(); hand++) {
                for (int hold : HOLDS_IN[hand]) {
                    hands[0][hand] = Math.max(hands[0][hand], holds[hold]);
                    hands[1][hand] = Math.max(hands[1][hand], holds[hold]);
                }
            }
            // The first throw has one hold, the empty one, which is number 0.
            holds = new double[left == rules.throwsPerTurn() ? 1 : HOLDS.size()];
            for (int hold = 0; hold < holds.length; hold++) {
                boolean served = hold == 0 && (left == rules.throwsPerTurn() || rules.servedOnAnyFullThrow());
                for (var outcome : OUTCOMES[hold]) {
                    holds[hold] += outcome.chance() * hands[served ? 1 : 0][outcome.hand()];
                }
            }
        }
        return holds;
    }

    private double[][] stopValues(Card card) {
        int generala = card.hasGenerala() ? 1 : 0;
        var stop = new double[2][HANDS.size()];
        for (var box : rules.openOn(card)) {
            double afterZero = toCome(card.write(box, 0));
            double afterMore = box == Box.GENERALA ? toCome(card.write(box, 1)) : afterZero;
            boolean mayCrossOut = rules.mayCrossOut(box, card);
            for (int served = 0; served < 2; served++) {
                for (int hand = 0; hand < HANDS.size(); hand++) {
                    if (mayCrossOut || makes[generala][box.ordinal()][hand]) {
                        int now = points[generala][box.ordinal()][served][hand];
                        stop[served][hand] = Math.max(stop[served][hand], now + (now > 0 ? afterMore : afterZero));
                    }
                }
            }
        }
        return stop;
    }

    private static Outcome[] outcomes(List<Integer> hold) {
        var all = throwsOf(Hand.SIZE - hold.size());
        var ways = new TreeMap<Integer, Integer>();
        for (var thrown : all) {
            var dice = Stream.concat(hold.stream(), thrown.stream()).toList();
            ways.merge(HANDS.indexOf(sorted(dice)), 1, Integer::sum);
        }
        return ways.entrySet().stream()
                .map(each -> new Outcome(each.getKey(), (double) each.getValue() / all.size()))
                .toArray(Outcome[]::new);
    }

    static List<List<Integer>> throwsOf(int dice) {
        if (dice == 0) {
            return List.of(List.of());
        }
        return throwsOf(dice - 1).stream()
                .flatMap(rest -> IntStream.rangeClosed(1, Hand.FACES)
                        .mapToObj(face ->
                                Stream.concat(rest.stream(), Stream.of(face)).toList()))
                .toList();
    }

    private static boolean contains(List<Integer> hand, List<Integer> hold) {
        return hold.stream().allMatch(face -> Collections.frequency(hold, face) <= Collections.frequency(hand, face));
    }

    private static List<Integer> sorted(List<Integer> dice) {
        return dice.stream().sorted().toList();
    }
}
