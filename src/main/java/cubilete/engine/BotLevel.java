package cubilete.engine;

/** How well a computer player plays. */
public enum BotLevel {
    EASY,
    MEDIUM,
    OPTIMAL,
    CHAMPION
}
