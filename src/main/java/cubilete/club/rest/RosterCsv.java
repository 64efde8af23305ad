package cubilete.club.rest;

import cubilete.engine.Names;
import cubilete.error.Reason;
import cubilete.text.Typed;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** The names in a file that a spreadsheet saved: its one column, or the one that is headed so. */
final class RosterCsv {
    private static final Set<String> HEADINGS = Set.of("name", "nombre");
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

    /** Excel reads and writes a first line that names the separator. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\\Asep=.\\R");

    /** A line that is not blank. */
    private record Row(long line, List<String> cells) {}

    private RosterCsv() {}

    static List<String> names(String file) {
        var text = SEPARATOR_LINE.matcher(file).replaceFirst("");
        var readings = SEPARATORS.stream()
                .map(separator -> rows(text, separator))
                .flatMap(Optional::stream)
                .toList();
        if (readings.isEmpty()) {
            throw Reason.MALFORMED.at("body", "field.not-csv");
        }
        // A title may stand above the heading. A name in a lone column may hold a separator that the file does not use.
        return readings.stream()
                .map(rows -> rows.stream().dropWhile(row -> column(row) < 0).toList())
                .filter(rows -> !rows.isEmpty()
                        && rows.stream()
                                .allMatch(row -> row.cells().size()
                                        <= rows.get(0).cells().size()))
                .max(Comparator.comparingInt(rows -> rows.get(0).cells().size()))
                .map(rows -> names(rows.subList(1, rows.size()), column(rows.get(0))))
                .orElseGet(() -> unheaded(readings));
    }

    /** Under any separator it must be one column, or a second would become part of the names. */
    private static List<String> unheaded(List<List<Row>> readings) {
        var widest = readings.stream()
                .max(Comparator.comparingInt(rows ->
                        rows.stream().mapToInt(row -> row.cells().size()).sum()))
                .orElseThrow();
        for (var row : widest) {
            if (row.cells().stream().skip(1).anyMatch(cell -> !cell.isEmpty())) {
                throw Reason.MALFORMED.at("body", "field.several-columns", "line", row.line());
            }
        }
        return names(widest, 0);
    }

    private static int column(Row row) {
        return IntStream.range(0, row.cells().size())
                .filter(at -> HEADINGS.contains(Names.key(row.cells().get(at))))
                .findFirst()
                .orElse(-1);
    }

    private static List<String> names(List<Row> rows, int column) {
        return rows.stream()
                .map(row -> {
                    var cell = column < row.cells().size() ? row.cells().get(column) : "";
                    return ClubForms.memberName("line " + row.line(), cell);
                })
                .toList();
    }

    /** Empty if its quotes make no sense with that separator. */
    private static Optional<List<Row>> rows(String text, char separator) {
        var format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setTrailingData(false)
                .setLenientEof(false)
                .setIgnoreSurroundingSpaces(separator != '\t')
                .get();
        try (var parser = CSVParser.parse(text, format)) {
            return Optional.of(parser.stream()
                    .map(row -> new Row(
                            row.getRecordNumber(), row.stream().map(Typed::trim).toList()))
                    .filter(row -> !row.cells().stream().allMatch(String::isEmpty))
                    // Enough to tell that there are too many.
                    .limit(2L * ClubForms.MAX_ROSTER)
                    .toList());
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }
}
