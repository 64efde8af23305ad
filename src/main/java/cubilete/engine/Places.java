package cubilete.engine;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/** How the players of a game finished. */
public final class Places {

    private Places() {}

    /**
     * By name, in order of play; empty until there is a winner. Winners come first, then the rest by their score, then
     * those who resigned, the latest first. Equals share a place: 1, 1, 3.
     */
    public static Map<String, Integer> of(Game<?> game) {
        var table = game.table();
        var places = new LinkedHashMap<String, Integer>();
        if (table.winners().isEmpty()) {
            return places;
        }
        var resignations = table.progress().resignations();
        var worseFirst = Comparator.<String>comparingInt(
                        name -> resignations.contains(name) ? resignations.indexOf(name) : resignations.size())
                .thenComparingInt(name -> table.winners().contains(name) ? Integer.MAX_VALUE : game.score(name));
        var names = table.names();
        for (var name : names) {
            long ahead = names.stream()
                    .filter(other -> worseFirst.compare(other, name) > 0)
                    .count();
            places.put(name, (int) ahead + 1);
        }
        return places;
    }
}
