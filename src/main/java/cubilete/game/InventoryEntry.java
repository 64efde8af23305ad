package cubilete.game;

import cubilete.engine.Status;
import cubilete.engine.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game as its operator sees it.
 *
 * @param bytes of its state, rules, events and kept answers
 */
public record InventoryEntry(
        UUID id,
        String kind,
        Table table,
        @Nullable UUID club,
        int events,
        long bytes,
        Instant createdAt,
        Instant changedAt) {

    /** Which games are wanted. A null lets any pass. */
    public record Filter(
            @Nullable String kind,
            @Nullable Status status,
            @Nullable Duration idleFor) {}
}
