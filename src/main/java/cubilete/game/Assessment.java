package cubilete.game;

/**
 * How one player did in a finished game, by its own rules.
 *
 * @param points what it is worth, however early it ended
 */
public record Assessment(TurnCosts costs, int points) {}
