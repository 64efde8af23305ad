package cubilete.club;

import static java.util.Objects.requireNonNull;

import cubilete.game.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What one finished, rated game adds to one member's record.
 *
 * @param won only among two or more members
 * @param cost of their turns, in millionths of a point, so that sums are exact in any order
 * @param squares the sum of each turn's cost squared, in millionths
 */
public record Result(
        UUID gameId,
        UUID member,
        String kind,
        Instant finishedAt,
        boolean won,
        @Nullable Integer total,
        int rounds,
        int turns,
        long cost,
        long squares) {
    static final double MILLION = 1e6;

    /** One for each member who played. */
    public static List<Result> of(ClubGame game, Map<UUID, Verdict> verdicts) {
        var summary = requireNonNull(game.summary());
        boolean contested = summary.members().size() > 1;
        return summary.members().stream()
                .map(member -> {
                    var verdict = requireNonNull(verdicts.get(member));
                    var own = verdict.costs();
                    return new Result(
                            game.id(),
                            member,
                            game.kind(),
                            requireNonNull(game.finishedAt()),
                            contested && verdict.won(),
                            verdict.total(),
                            own.rounds(),
                            own.costs().size(),
                            own.costs().stream()
                                    .mapToLong(cost -> Math.round(cost * MILLION))
                                    .sum(),
                            own.costs().stream()
                                    .mapToLong(cost -> Math.round(cost * cost * MILLION))
                                    .sum());
                })
                .toList();
    }

    /** As in the standings, from this game alone; null without a turn. */
    public @Nullable Double skill() {
        return turns == 0 ? null : Math.round(-100 * (cost / MILLION) / turns * rounds) / 100.0;
    }
}
