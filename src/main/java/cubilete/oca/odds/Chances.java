package cubilete.oca.odds;

import java.util.List;

/**
 * How a game will end. The players' chances and the draw add up to 1.
 *
 * @param players everyone, in order of play
 * @param margin the widest 95% margin of these figures; 0 when they are exact
 */
public record Chances(Method method, List<Chance> players, double draw, double margin) {

    public enum Method {
        EXACT,
        SIMULATED
    }

    public record Chance(String name, double probability) {}
}
