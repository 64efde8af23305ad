package cubilete.engine;

import org.jspecify.annotations.Nullable;

/**
 * An event in its place in a game's log.
 *
 * @param request the {@code seq} of the first event that the same request caused
 * @param by the steward who caused it for someone else
 */
public record Entry(
        int seq, int request, Event event, @Nullable String by) {
    public Entry(int seq, int request, Event event) {
        this(seq, request, event, null);
    }
}
