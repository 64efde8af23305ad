package cubilete.table;

/** How well a computer player plays. */
public enum Level {
    EASY,
    MEDIUM,
    OPTIMAL,
    CHAMPION
}
