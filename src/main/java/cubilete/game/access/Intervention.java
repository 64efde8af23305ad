package cubilete.game.access;

/** What would upset the plans of a club that has arranged a game. */
public enum Intervention {
    UNDO,
    DELETION
}
