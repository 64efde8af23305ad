package cubilete.engine;

/**
 * An event in its place in a game's log.
 *
 * @param request the {@code seq} of the first event that the same request caused
 */
public record Entry(int seq, int request, Event event) {}
