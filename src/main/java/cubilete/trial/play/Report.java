package cubilete.trial.play;

import cubilete.engine.BotLevel;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.rules.Position;
import cubilete.generala.rules.Turn;
import cubilete.generala.strategy.Move;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * How well a program played. It is stored as JSON, so its components must keep their names.
 *
 * @param meanMargin null with one game, which has no spread, and so is {@code skillMargin}
 * @param histogram the number of games that ended on each total
 * @param skill minus the mean cost of a game's decisions
 * @param expectedMean par plus skill
 */
public record Report(
        double mean,
        @Nullable Double meanMargin,
        SortedMap<Integer, Integer> histogram,
        double skill,
        @Nullable Double skillMargin,
        double par,
        double expectedMean,
        List<Rival> rivals,
        List<Mistake> mistakes) {

    /** A computer player on the same dice. */
    public record Rival(BotLevel bot, double mean, double skill) {}

    /** A move that cost something, and where it was made. */
    public record Mistake(
            int game,
            Map<Box, Integer> scores,
            List<Integer> dice,
            int rollsLeft,
            boolean served,
            Move move,
            Move best,
            double cost) {
        public Position position(HouseRules rules) {
            return new Position(rules, new Card(scores), new Turn(dice, List.of(), rollsLeft, served));
        }
    }
}
