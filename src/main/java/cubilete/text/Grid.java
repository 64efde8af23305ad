package cubilete.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table for a terminal, whose columns line up for names in any script. */
public final class Grid {

    private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");
    private static final Pattern DOUBLE_WIDTH = Pattern.compile(
            "[\\p{IsHan}\\x{3000}-\\x{30FF}\\x{AC00}-\\x{D7A3}\\x{FF01}-\\x{FF60}\\x{1F300}-\\x{1FAFF}]");

    /** An empty row is a rule. */
    private final List<List<String>> rows = new ArrayList<>();

    /** Begins with these headings, which have a bar between them. */
    public static Grid headed(String headings) {
        return new Grid().row(List.of(headings.split("\\|"))).rule();
    }

    public Grid row(String... cells) {
        return row(List.of(cells));
    }

    public Grid row(List<String> cells) {
        rows.add(cells);
        return this;
    }

    public Grid rule() {
        return row(List.of());
    }

    /** The first {@code leftAligned} columns are aligned left, and the others right. */
    public String draw(int leftAligned) {
        var widths = new int[rows.get(0).size()];
        for (var row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], width(row.get(column)));
            }
        }
        var text = new StringBuilder(line("┌", "┬", "┐", widths));
        for (var row : rows) {
            for (int column = 0; column < row.size(); column++) {
                var cell = row.get(column);
                var padding = " ".repeat(widths[column] - width(cell));
                text.append("│ ")
                        .append(column < leftAligned ? cell + padding : padding + cell)
                        .append(' ');
            }
            text.append(row.isEmpty() ? line("├", "┼", "┤", widths) : "│\n");
        }
        return text.append(line("└", "┴", "┘", widths)).toString();
    }

    private static String line(String left, String middle, String right, int[] widths) {
        return IntStream.of(widths)
                .mapToObj(width -> "─".repeat(width + 2))
                .collect(joining(middle, left, right + "\n"));
    }

    private static int width(String cell) {
        var visible = NO_WIDTH.matcher(cell).replaceAll("");
        return visible.codePointCount(0, visible.length())
                + (int) DOUBLE_WIDTH.matcher(visible).results().count();
    }
}
