package cubilete.club.standings;

import static java.util.Objects.requireNonNull;

import cubilete.platform.json.Cursor;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One member's record, as the API shows it. A figure that they do not have yet is null. */
public record Standing(
        int rank,
        UUID member,
        String name,
        int played,
        int wins,
        @Nullable Double mean,
        @Nullable Integer best,
        @Nullable Double skill,
        @Nullable Double skillMargin) {
    private static final double NORMAL_95 = 1.96;

    /** What to rank by. Each is also a column. */
    public enum Measure {
        WINS,
        MEAN,
        BEST,
        SKILL
    }

    /** Which standings. Both days count; a null is no bound. */
    public record Query(
            String kind,
            Measure by,
            @Nullable LocalDate from,
            @Nullable LocalDate to) {}

    /** The 95% margin of a skill, from the sums of {@link Result}; null with one turn, which has no spread. */
    public static @Nullable Double margin(int rounds, int turns, long cost, long squares) {
        if (turns < 2) {
            return null;
        }
        double sum = cost / Result.MILLION;
        double variance = Math.max(0, squares / Result.MILLION - sum * sum / turns) / (turns - 1);
        return Math.round(100 * NORMAL_95 * rounds * Math.sqrt(variance / turns)) / 100.0;
    }

    /** Its place in the order of that measure, which ties do not share. */
    public Cursor cursor(Measure by) {
        long value = switch (by) {
            case WINS -> wins;
            case MEAN -> Math.round(100 * requireNonNull(mean));
            case BEST -> requireNonNull(best);
            case SKILL -> Math.round(100 * requireNonNull(skill));
        };
        return new Cursor(value, member);
    }
}
