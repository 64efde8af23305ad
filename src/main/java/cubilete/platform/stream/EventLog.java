package cubilete.platform.stream;

import cubilete.platform.access.Caller;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The logs of one kind of thing, each numbered with no gaps. Retention may have taken the beginning of one. */
public interface EventLog {
    /**
     * How far one log has come.
     *
     * @param accessVersion changes whenever someone may have lost the right to read it
     */
    record Head(
            UUID id,
            long version,
            Instant changedAt,
            @Nullable Instant closesAt,
            long accessVersion) {
        boolean isClosed(Instant now) {
            return closesAt != null && !closesAt.isAfter(now);
        }
    }

    /**
     * An event.
     *
     * @param mark one that another event under the same number would not have
     * @param concerns says whether it is for a watcher who follows only that person
     */
    record Line(long seq, String body, int mark, Predicate<UUID> concerns) {}

    /** Without those that are deleted. */
    List<Head> heads(Collection<UUID> ids);

    /** The first events after that one, oldest first. */
    List<Line> after(UUID id, long seq, int limit);

    /** Those of them who may still read it. */
    default List<Caller> admitted(UUID id, List<Caller> callers) {
        return callers;
    }
}
