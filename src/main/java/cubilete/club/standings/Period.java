package cubilete.club.standings;

import cubilete.platform.json.Cursor;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Some days, of which both the first and the last count. A null is no bound. */
public record Period(@Nullable LocalDate from, @Nullable LocalDate to, ZoneId zone) {

    public Instant start() {
        return from == null ? Instant.EPOCH : from.atStartOfDay(zone).toInstant();
    }

    /** The first moment that does not count. */
    public Instant end() {
        return to == null
                ? Cursor.TOP.time()
                : to.plusDays(1).atStartOfDay(zone).toInstant();
    }

    boolean isAllTime() {
        return from == null && to == null;
    }
}
