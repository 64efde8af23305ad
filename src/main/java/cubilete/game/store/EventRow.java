package cubilete.game.store;

/** One entry of a game's log. */
public record EventRow(int seq, int request, String body) {}
