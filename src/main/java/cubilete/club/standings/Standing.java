package cubilete.club.standings;

import static java.util.Objects.requireNonNull;

import cubilete.platform.json.Cursor;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One member's record, as the API shows it. A figure that they do not have yet is null. */
public record Standing(
        int rank,
        UUID member,
        String name,
        int played,
        int wins,
        @Nullable Double winRate,
        @Nullable Double mean,
        @Nullable Integer best,
        @Nullable Double skill,
        @Nullable Double skillMargin) {

    /** A cursor has the measure in its upper half, and in its lower the mean, which orders equals. */
    static final int MEAN_BITS = 32;

    /** What to rank by. Each is also a column. */
    public enum Measure {
        WINS,
        WIN_RATE,
        MEAN,
        BEST,
        SKILL;

        public boolean needsTotals() {
            return this != WINS && this != WIN_RATE;
        }
    }

    /**
     * Which standings.
     *
     * @param member the only one whose row is wanted, if any
     */
    public record Query(
            String kind,
            Measure by,
            Period period,
            int minGames,
            @Nullable UUID member) {}

    /** Its place in the order of that measure, which ties do not share. */
    public Cursor cursor(Measure by) {
        long value = switch (by) {
            case WINS -> wins;
            case WIN_RATE -> Math.round(10_000 * requireNonNull(winRate));
            case MEAN -> Math.round(100 * requireNonNull(mean));
            case BEST -> requireNonNull(best);
            case SKILL -> Math.round(100 * requireNonNull(skill));
        };
        return new Cursor((value << MEAN_BITS) + (mean == null ? 0 : 1 + Math.round(100 * mean)), member);
    }
}
