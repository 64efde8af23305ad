package cubilete.club.roster;

import cubilete.error.Reason;
import cubilete.text.Typed;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * A spreadsheet's file, read with one separator.
 *
 * @param rows those that are not blank
 */
record Sheet(char separator, List<Row> rows) {
    /** The likelier to be meant come first: a name or a number may hold a comma. */
    private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');

    /** Excel reads and writes a first line that names the separator. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\\A\"?sep=([^\"\\r\\n])[^\\r\\n]*");

    /** The cells of one row, with the line on which it begins. */
    record Row(long line, List<String> cells) {
        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        /** Without the empty cells at its end. */
        List<String> filled() {
            int end = cells.size();
            while (end > 0 && cells.get(end - 1).isEmpty()) {
                end--;
            }
            return cells.subList(0, end);
        }
    }

    /** The file under each separator with which its quotes make sense, up to so many rows. */
    static List<Sheet> readings(String file, int maxRows) {
        var declared = SEPARATOR_LINE.matcher(file);
        var separators = declared.find() ? List.of(declared.group(1).charAt(0)) : SEPARATORS;
        var text = declared.replaceFirst("");
        var readings = separators.stream()
                .flatMap(separator -> read(text, separator, maxRows).stream())
                .toList();
        if (readings.isEmpty()) {
            throw Reason.MALFORMED.at("body", "field.not-csv");
        }
        return readings;
    }

    String text(Row row) {
        return String.join(String.valueOf(separator), row.filled());
    }

    int cellCount() {
        return rows.stream().mapToInt(row -> row.cells().size()).sum();
    }

    private static Optional<Sheet> read(String text, char separator, int maxRows) {
        var format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setTrailingData(false)
                .setLenientEof(false)
                .setIgnoreSurroundingSpaces(separator != '\t')
                .get();
        var rows = new ArrayList<Row>();
        try (var parser = CSVParser.parse(text, format)) {
            long line = 1;
            for (var records = parser.iterator();
                    rows.size() < maxRows && records.hasNext();
                    line = parser.getCurrentLineNumber() + 1) {
                var row = new Row(line, records.next().stream().map(Typed::trim).toList());
                if (!row.filled().isEmpty()) {
                    rows.add(row);
                }
            }
            return Optional.of(new Sheet(separator, rows));
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }
}
