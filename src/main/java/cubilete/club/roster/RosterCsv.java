package cubilete.club.roster;

import cubilete.club.MemberName;
import cubilete.club.sheet.Place;
import cubilete.club.sheet.Sheet;
import cubilete.error.Reason;
import cubilete.text.Typed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a class list as a spreadsheet saves it. What might be misread is refused, with its line. */
public final class RosterCsv {
    /** Enough for every name, with titles and repeated headings between them. */
    private static final int MAX_ROWS = 3 * Roster.MAX_NAMES;

    /** "Pérez, Ana" needs no quotes in a file of one column. Any other comma separates. */
    private static final Pattern SEPARATING_COMMA = Pattern.compile(",(?! \\p{L})");

    private static final Pattern SEPARATOR = Pattern.compile("[;|]");

    /** A letter or an emoji. A spreadsheet's errors and people's comments begin with a hash, and formulas with "=". */
    private static final Pattern LIKE_A_NAME = Pattern.compile("^(?![#=`]|//).*[\\p{L}\\p{So}]");

    /** How the rows begin that lists have between and below their names: sums, the titles of groups, and signatures. */
    private static final Pattern CAPTION = Pattern.compile(
            "(?:(?:sub|grand? )?total(?:es|s)?|promedio|average|count|recuento|cantidad|points possible|\\d+ (?:alumn|estudiant|student|pupil)\\w+"
                    + "|curso|grupo|grado|seccion|class|group|grade|varones|mujeres|chic[oa]s|boys|girls"
                    + "|firma|signature|signed|docente|profesora?|teacher|elaborado|impreso|printed|pagina|page \\d+|fecha|observaciones)\\b.*"
                    + "|(?:suma?|media|mean):?");

    private static final Pattern TOTAL = Pattern.compile("total\\b.*");

    /** Of the list of members that the service gives. Every row under it is a member, whatever they are called. */
    public static final List<String> OWN_HEADING = List.of("name", "id", "organiser", "externalId");

    private final Sheet sheet;
    private final List<Integer> columns;

    /** 0 with no heading. */
    private final int width;

    /** A column that was asked for may hold numbers. */
    private final boolean takesNumbers;

    private RosterCsv(Headings headings, List<Integer> columns, boolean takesNumbers) {
        sheet = headings.sheet;
        width = headings.width();
        this.columns = columns;
        this.takesNumbers = takesNumbers;
    }

    /** {@code column} is the heading of the names; without it, the service must know theirs. */
    public static Roster headed(String file, Optional<String> column) {
        var readings = readings(file, column);
        for (var reading : readings) {
            var rows = reading.sheet.rows();
            if (column.isEmpty() && rows.get(0).cells().equals(OWN_HEADING)) {
                return Roster.of(
                        rows.stream()
                                .skip(1)
                                .map(row -> entry(row, row.cell(0)))
                                .toList(),
                        List.of());
            }
        }
        var best = readings.stream()
                .filter(reading -> reading.width() > 1 || (reading.width() == 1 && mayBeOneColumn(reading.sheet, file)))
                // Under a lone heading, the reading with most cells has found any separators that follow the names.
                .max(Comparator.comparingInt(Headings::width)
                        .thenComparingInt(reading -> reading.width() > 1 ? 0 : reading.sheet.cellCount()))
                .orElseThrow(readings.get(0)::notFound);
        return new RosterCsv(best, best.columns(), column.isPresent()).under(best.rows);
    }

    /** For a file that is declared to have no heading, and so must have one column. */
    public static Roster unheaded(String file) {
        var readings = readings(file, Optional.empty());
        var best = readings.stream()
                .filter(reading -> mayBeOneColumn(reading.sheet, file))
                .max(Comparator.comparingInt(reading -> reading.sheet.cellCount()))
                .orElse(readings.get(0));
        var csv = new RosterCsv(best, List.of(0), false);
        if (!best.rows.isEmpty()) {
            throw Reason.MALFORMED.atLine(
                    best.rows.get(0).line(),
                    "field.roster.heading-after-all",
                    "parameter",
                    "header",
                    "text",
                    Typed.excerpt(csv.sheet.text(best.rows.get(0))));
        }
        return Roster.of(best.sheet.rows().stream().map(csv::entry).toList(), List.of());
    }

    private static List<Headings> readings(String file, Optional<String> column) {
        var all = Sheet.readings(file, MAX_ROWS);
        var sheets = all.stream().filter(Sheet::isWhole).toList();
        if (sheets.isEmpty()) {
            throw Collections.max(all, Comparator.comparingLong(Sheet::brokenLine))
                    .broken();
        }
        if (sheets.stream().map(Sheet::rows).anyMatch(rows -> rows.isEmpty() || rows.size() == MAX_ROWS)) {
            throw Roster.wrongSize();
        }
        return sheets.stream().map(sheet -> new Headings(sheet, column)).toList();
    }

    private static boolean mayBeOneColumn(Sheet sheet, String file) {
        return sheet.separator() != ',' || SEPARATING_COMMA.matcher(file).find();
    }

    /** A printed list has its titles and its heading on every page. */
    private Roster under(List<Sheet.Row> headings) {
        var rows = sheet.rows();
        var titles = rows.subList(0, rows.indexOf(headings.get(0))).stream()
                .map(sheet::text)
                .toList();
        var entries = new ArrayList<Roster.Entry>();
        for (int page = 0; page < headings.size(); page++) {
            int start = rows.indexOf(headings.get(page)) + 1;
            boolean isLast = page + 1 == headings.size();
            int end = isLast ? rows.size() : rows.indexOf(headings.get(page + 1));
            int beforeTitles = end;
            while (!isLast && beforeTitles > start && titles.contains(sheet.text(rows.get(beforeTitles - 1)))) {
                beforeTitles--;
            }
            if (end > start && beforeTitles == end) {
                requireNoCaption(rows.get(end - 2), rows.get(end - 1), isLast, !titles.isEmpty());
            }
            rows.subList(start, beforeTitles).forEach(row -> entries.add(entry(row)));
        }
        return Roster.of(entries, titles);
    }

    /** A lone cell at the end of a page may be the next page's title, or the file's footer. */
    private void requireNoCaption(Sheet.Row previous, Sheet.Row last, boolean endsFile, boolean hasTitles) {
        boolean standsApart = last.line() > previous.line() + 1;
        if (last.filled().size() == 1
                && (endsFile ? standsApart && previous.filled().size() > 1 : standsApart || hasTitles)) {
            throw sheet.refuse(last, "field.roster.no-name");
        }
    }

    private Roster.Entry entry(Sheet.Row row) {
        var name = Headings.nameIn(row, columns);
        if (row.filled().size() > Math.max(1, width)
                || (width <= 1 && SEPARATOR.matcher(name).find())) {
            throw sheet.refuse(row, width == 0 ? "field.roster.several-columns" : "field.roster.too-wide");
        }
        boolean isCaption = CAPTION.matcher(Sheet.plain(name)).matches()
                || TOTAL.matcher(Sheet.plain(row.cell(0))).matches();
        if (name.isEmpty()
                || isCaption
                || !(takesNumbers || LIKE_A_NAME.matcher(name).find())) {
            throw sheet.refuse(row, "field.roster.no-name");
        }
        return entry(row, name);
    }

    private static Roster.Entry entry(Sheet.Row row, String name) {
        var place = Place.of(row);
        return new Roster.Entry(place, MemberName.clean(place.field(), name));
    }
}
