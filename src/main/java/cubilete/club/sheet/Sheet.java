package cubilete.club.sheet;

import com.google.common.base.CharMatcher;
import cubilete.engine.Names;
import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.text.Typed;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * A spreadsheet's file, read with one separator.
 *
 * @param rows those that are not blank
 * @param brokenLine where its quotes stop making sense under that separator, and so its rows end; 0 if they never do
 */
public record Sheet(char separator, List<Row> rows, long brokenLine) {

    /** The likelier to be meant come first: a name or a number may hold a comma. */
    private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');

    /** Excel reads and writes a first line that names the separator. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\\A\"?sep=([^\"\\r\\n])[^\\r\\n]*");

    /** As many as a spreadsheet has. */
    private static final int MAX_COLUMNS = 16_384;

    private static final CharMatcher ACCENTS = CharMatcher.inRange('\u0300', '\u036F');

    /** The cells of one row, with the line on which it begins. */
    public record Row(long line, List<String> cells) {

        public String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        /** Without the empty cells at its end. */
        public List<String> filled() {
            int end = cells.size();
            while (end > 0 && cells.get(end - 1).isEmpty()) {
                end--;
            }
            return cells.subList(0, end);
        }
    }

    /** The file under each separator that it may have, up to so many rows. */
    public static List<Sheet> readings(String file, int maxRows) {
        var declared = SEPARATOR_LINE.matcher(file);
        var separators = declared.find() ? List.of(declared.group(1).charAt(0)) : SEPARATORS;
        return separators.stream()
                .map(separator -> read(file, separator, maxRows))
                .toList();
    }

    public static Sheet read(String file, char separator, int maxRows) {
        var format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setTrailingData(false)
                .setLenientEof(false)
                .setIgnoreSurroundingSpaces(separator != '\t')
                .get();
        var rows = new ArrayList<Row>();
        long line = 1;
        try (var parser = CSVParser.parse(SEPARATOR_LINE.matcher(file).replaceFirst(""), format)) {
            for (var records = parser.iterator();
                    rows.size() < maxRows && records.hasNext();
                    line = parser.getCurrentLineNumber() + 1) {
                var cells = records.next();
                if (cells.size() > MAX_COLUMNS) {
                    throw Reason.WRONG_COUNT.atLine(line, "field.too-many-cells", "max", MAX_COLUMNS);
                }
                var row = new Row(
                        line,
                        cells.stream().map(Typed::trim).map(Formulas::unguard).toList());
                if (!row.filled().isEmpty()) {
                    rows.add(row);
                }
            }
            return new Sheet(separator, rows, 0);
        } catch (IOException | UncheckedIOException e) {
            return new Sheet(separator, rows, line);
        }
    }

    /** A heading or a word, the same whatever its case, accents and spacing. */
    public static String plain(String cell) {
        return Normalizer.normalize(Names.key(cell), Normalizer.Form.NFD).transform(ACCENTS::removeFrom);
    }

    public boolean isWhole() {
        return brokenLine == 0;
    }

    /** For one that is not whole. */
    public Refusal broken() {
        return Reason.MALFORMED.atLine(brokenLine, "field.not-csv");
    }

    /** Quotes the row. */
    public Refusal refuse(Row row, String key) {
        return Reason.MALFORMED.atLine(row.line(), key, "text", Typed.excerpt(text(row)));
    }

    public String text(Row row) {
        return String.join(String.valueOf(separator), row.filled());
    }

    public int cellCount() {
        return rows.stream().mapToInt(row -> row.cells().size()).sum();
    }
}
