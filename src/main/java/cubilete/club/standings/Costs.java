package cubilete.club.standings;

import cubilete.dice.Confidence;
import cubilete.game.TurnCosts;
import jakarta.persistence.Embeddable;
import org.jspecify.annotations.Nullable;

/**
 * The figures behind a skill. They are in millionths of a point, so that sums are exact in any order.
 *
 * @param rounds the turns of a whole game
 * @param turns those that count
 * @param cost what those lost to best play
 * @param squares the sum of each one's cost squared
 */
@Embeddable
public record Costs(int rounds, int turns, long cost, long squares) {

    public static final Costs NONE = new Costs(0, 0, 0, 0);

    private static final double MILLION = 1e6;

    static Costs of(TurnCosts turns) {
        var costs = turns.costs();
        return new Costs(
                turns.rounds(),
                costs.size(),
                costs.stream().mapToLong(Costs::millionths).sum(),
                costs.stream().mapToLong(cost -> millionths(cost * cost)).sum());
    }

    public static long millionths(double points) {
        return Math.round(points * MILLION);
    }

    public static double points(long millionths) {
        return millionths / MILLION;
    }

    /** As in the standings; null without a turn. */
    public @Nullable Double skill() {
        return turns == 0 ? null : Math.round(-100 * points(cost) / turns * rounds) / 100.0;
    }

    /** The skill's 95% margin; null with one turn, which has no spread. */
    public @Nullable Double margin() {
        if (turns < 2) {
            return null;
        }
        double sum = points(cost);
        double variance = Math.max(0, points(squares) - sum * sum / turns) / (turns - 1);
        return Math.round(100 * Confidence.Z_95 * rounds * Math.sqrt(variance / turns)) / 100.0;
    }
}
