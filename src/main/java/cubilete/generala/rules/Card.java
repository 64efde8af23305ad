package cubilete.generala.rules;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** One player's closed boxes, with their points. */
public record Card(Map<Box, Integer> scores) {

    public static final Card BLANK = new Card(Map.of());

    public Card {
        var inOrder = new EnumMap<Box, Integer>(Box.class);
        inOrder.putAll(scores);
        scores = Collections.unmodifiableMap(inOrder);
    }

    public boolean has(Box box) {
        return scores.containsKey(box);
    }

    public int pointsIn(Box box) {
        return scores.getOrDefault(box, 0);
    }

    public boolean hasGenerala() {
        return pointsIn(Box.GENERALA) > 0;
    }

    public int roundsPlayed() {
        return scores.size();
    }

    public int total() {
        int total = 0;
        for (int points : scores.values()) {
            total += points;
        }
        return total;
    }

    public Card write(Box box, int points) {
        var written = new EnumMap<Box, Integer>(Box.class);
        written.putAll(scores);
        written.put(box, points);
        return new Card(written);
    }

    Card without(Box box) {
        var rest = new HashMap<>(scores);
        rest.remove(box);
        return new Card(rest);
    }
}
