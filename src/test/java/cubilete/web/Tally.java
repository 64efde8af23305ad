package cubilete.web;

import static java.util.Comparator.comparingInt;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A tournament's standings by places, worked out on paper from what was written at each table. */
final class Tally {

    /** Every share at a table of up to four is a whole number of these. */
    private static final int TWELFTHS = 12;

    private final Map<String, Line> lines = new LinkedHashMap<>();
    private final Set<String> withdrawn = new HashSet<>();
    private final Map<String, Integer> finalTotals = new HashMap<>();

    private final Comparator<String> bestFirst = comparingInt((String name) -> finalTotals.getOrDefault(name, -1))
            .thenComparing(name -> !withdrawn.contains(name) && lines.get(name).played() > 0)
            .thenComparingInt(name -> lines.get(name).twelfths())
            .thenComparingInt(name -> lines.get(name).points())
            .reversed();

    private record Line(int played, int twelfths, int points) {
        Line plus(Line other) {
            return new Line(played + other.played, twelfths + other.twelfths, points + other.points);
        }
    }

    void enter(String name) {
        lines.put(name, new Line(0, 0, 0));
    }

    void withdraw(String name) {
        withdrawn.add(name);
    }

    void addTable(Map<String, Integer> totals) {
        totals.forEach((name, total) -> {
            int halves = totals.entrySet().stream()
                    .filter(other -> !other.getKey().equals(name))
                    .mapToInt(other -> 1 + Integer.signum(total - other.getValue()))
                    .sum();
            lines.merge(name, new Line(1, halves * TWELFTHS / 2 / (totals.size() - 1), total), Line::plus);
        });
    }

    void addFinal(Map<String, Integer> totals) {
        finalTotals.putAll(totals);
        totals.keySet().forEach(name -> lines.merge(name, new Line(1, 0, 0), Line::plus));
    }

    /** The best first, and equals in the order of their entry. */
    List<String> names() {
        return lines.keySet().stream().sorted(bestFirst).toList();
    }

    long rankOf(String name) {
        return 1
                + lines.keySet().stream()
                        .filter(other -> bestFirst.compare(other, name) < 0)
                        .count();
    }

    /** Rank, name, games, score and points of each in turn, as the cells of a table. */
    String[] cells() {
        return names().stream()
                .flatMap(name -> {
                    var line = lines.get(name);
                    var score = String.format(Locale.ROOT, "%.2f", line.twelfths() / (double) TWELFTHS);
                    return List.of(rankOf(name), name, line.played(), score, line.points()).stream();
                })
                .map(String::valueOf)
                .toArray(String[]::new);
    }
}
