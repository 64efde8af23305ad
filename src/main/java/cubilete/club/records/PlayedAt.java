package cubilete.club.records;

import cubilete.club.standings.Result;
import java.time.Instant;
import java.time.LocalDate;

/**
 * When a game was played, as someone wrote it.
 *
 * @param isExact whether it came with its offset, and so is one moment whatever the time zone
 */
public record PlayedAt(LocalDate day, Instant time, boolean isExact) {

    /** Whether a stored game may be the one meant. A sheet that is sent again may come with another time zone. */
    boolean fits(Result stored) {
        return time.equals(stored.finishedAt) || (!isExact && day.equals(stored.recordedDay));
    }
}
