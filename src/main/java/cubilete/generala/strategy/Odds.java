package cubilete.generala.strategy;

import cubilete.generala.rules.Box;
import cubilete.generala.rules.Position;
import cubilete.generala.rules.Turn;
import java.util.Arrays;
import java.util.List;

/**
 * The chance of making a box this turn when playing for it alone.
 *
 * @param holdFaces the hold with the best chance and, among those, the most expected points. All five dice when the
 *     hand makes the box and it is best to stop; none before the first throw, or when the box is out of reach
 * @param expectedPoints the mean of what the box takes at the end of a turn played that way, a miss counting as 0
 */
public record Odds(Box box, double probability, List<Integer> holdFaces, double expectedPoints) {

    // The chances of two holds are equal or at least 6^-10 apart, so at these weights points only break ties.
    private static final double MAKING_IT = 1e4;
    private static final double TOP_POINTS = 1e-4;

    public Odds {
        holdFaces = List.copyOf(holdFaces);
    }

    /** One for each open box, in the card's order; none once every round is played. */
    public static List<Odds> of(Position position) {
        var scoring = new Scoring(position.rules());
        int state = Scoring.state(position.rules(), position.card());
        if (scoring.isOver(state)) {
            return List.of();
        }
        return position.rules().openOn(position.card()).stream()
                .map(box -> of(scoring, state, box, position.turn()))
                .toList();
    }

    private static Odds of(Scoring scoring, int state, Box box, Turn turn) {
        var plan = planFor(scoring, state, box);
        var chances = plan.chancesFrom(turn);
        double made = 0;
        double all = 0;
        double points = 0;
        for (int ending = 0; ending < Scoring.ENDINGS; ending++) {
            made += Scoring.isMade(state, ending) ? chances[ending] : 0;
            all += chances[ending];
            points += chances[ending] * scoring.points(state, ending);
        }
        List<Integer> hold = List.of();
        if (turn.hasDice() && made > 0) {
            int hand = Handfuls.hand(turn.dice());
            int move = plan.move(hand, turn.rollsLeft(), turn.served());
            hold = Handfuls.faces(Tactic.isHold(move) ? move : Handfuls.HOLDS + hand);
        }
        // Dividing by the sum makes a certainty exactly 1.
        return new Odds(box, made / all, hold, Advice.rounded(points));
    }

    private static TurnPlan planFor(Scoring scoring, int state, Box box) {
        var worths = new double[Scoring.ENDINGS];
        Arrays.fill(worths, Scoring.FORBIDDEN);
        double perPoint = TOP_POINTS / Math.max(1, scoring.mostPoints(box));
        int missed = box.ordinal() * Scoring.GRADES;
        for (int ending = missed; ending < missed + Scoring.GRADES; ending++) {
            worths[ending] = Scoring.isMade(state, ending) ? MAKING_IT + perPoint * scoring.points(state, ending) : 0;
        }
        return new TurnPlan(scoring, worths);
    }
}
