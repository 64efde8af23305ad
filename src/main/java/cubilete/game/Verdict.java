package cubilete.game;

import org.jspecify.annotations.Nullable;

/**
 * What a finished game counts as for one member.
 *
 * @param won whether it counts as a win, given a rival
 * @param total null where it says nothing of how they score
 * @param points as {@link Assessment} has them
 */
public record Verdict(boolean won, @Nullable Integer total, int points, TurnCosts costs) {}
