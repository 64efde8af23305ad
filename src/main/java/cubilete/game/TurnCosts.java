package cubilete.game;

import java.util.List;

/**
 * How well one player played a game.
 *
 * @param rounds the turns that a whole game gives each player
 * @param costs the points that they lost to best play, in each turn that they played themself
 */
public record TurnCosts(int rounds, List<Double> costs) {
    public static final TurnCosts NONE = new TurnCosts(0, List.of());
}
