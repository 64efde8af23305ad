package cubilete.bench;

import com.google.common.math.Quantiles;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Prints the manual's table, each row as soon as it is known. A figure of several rounds is their median. */
final class Table {

    private Table() {}

    static void begin() {
        print("What", "Figure", "Times that of");
        print("---", "---", "---");
    }

    static void row(String what, double figure, String unit) {
        print(what, number(figure) + " " + unit, "");
    }

    static void row(String what, List<Double> rounds, String unit) {
        print(what, number(median(rounds)) + " " + unit + range(rounds), "");
    }

    /** Each round is divided by the same round of the yardstick, which ran just before or after it. */
    static void row(String what, List<Double> rounds, String unit, List<Double> yardstick, String name) {
        var ratios = IntStream.range(0, rounds.size())
                .mapToObj(round -> rounds.get(round) / yardstick.get(round))
                .toList();
        print(what, number(median(rounds)) + " " + unit, name + ": " + number(median(ratios)) + range(ratios));
    }

    static double median(List<Double> figures) {
        return Quantiles.median().compute(figures);
    }

    /** Three digits, or all before the point. */
    static String number(double figure) {
        return String.format(Locale.ROOT, figure >= 100 ? "%,.0f" : figure >= 10 ? "%.1f" : "%.2f", figure);
    }

    private static String range(List<Double> figures) {
        var all = figures.stream().mapToDouble(Double::doubleValue).summaryStatistics();
        return " (" + number(all.getMin()) + " to " + number(all.getMax()) + ")";
    }

    static void print(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }
}
