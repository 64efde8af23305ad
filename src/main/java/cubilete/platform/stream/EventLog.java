package cubilete.platform.stream;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The logs of one kind of thing, each numbered with no gaps. Retention may have taken the beginning of one. */
public interface EventLog {
    /** How far one log has come. */
    record Head(
            UUID id,
            long version,
            Instant changedAt,
            @Nullable Instant closesAt) {
        boolean isClosed(Instant now) {
            return closesAt != null && !closesAt.isAfter(now);
        }
    }

    /** An event, with a {@code mark} that another event under the same number would not have. */
    record Line(long seq, String body, int mark) {}

    /** Without those that are deleted. */
    List<Head> heads(Collection<UUID> ids);

    /** The first events after that one, oldest first. */
    List<Line> after(UUID id, long seq, int limit);
}
