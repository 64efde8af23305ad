package cubilete.club.roster;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import cubilete.club.MemberName;
import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.text.Message;
import cubilete.text.Typed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a class list as a spreadsheet saves it. What might be misread is refused, with its line. */
public final class RosterCsv {
    /** Enough for every name, with titles and repeated headings between them. */
    private static final int MAX_ROWS = 3 * Roster.MAX_NAMES;

    /** "Pérez, Ana" needs no quotes in a file of one column. Any other comma separates. */
    private static final Pattern SEPARATING_COMMA = Pattern.compile(",(?! \\p{L})");

    private static final Pattern SPACES = Pattern.compile("\\p{Zs}+");
    private static final Pattern SEPARATOR = Pattern.compile("[;|]");

    /** A letter or an emoji. A spreadsheet's errors and people's comments begin with a hash, and formulas with "=". */
    private static final Pattern LIKE_A_NAME = Pattern.compile("^(?![#=`]|//).*[\\p{L}\\p{So}]");

    /** How the rows begin that lists have between and below their names: sums, the titles of groups, and signatures. */
    private static final Pattern CAPTION = Pattern.compile(
            "(?:(?:sub|grand? )?total(?:es|s)?|promedio|average|count|recuento|cantidad|points possible|\\d+ (?:alumn|estudiant|student|pupil)\\w+"
                    + "|curso|grupo|grado|seccion|class|group|grade|varones|mujeres|chic[oa]s|boys|girls"
                    + "|firma|signature|signed|docente|profesora?|teacher|elaborado|impreso|printed|pagina|page \\d+|fecha|observaciones)\\b.*"
                    + "|(?:suma?|media|mean):?");

    private final Sheet sheet;
    private final Optional<String> column;

    /** The rows that could be the heading. */
    private final List<Sheet.Row> headings;

    private RosterCsv(Sheet sheet, Optional<String> column) {
        this.sheet = sheet;
        this.column = column;
        headings = column.isPresent()
                ? sheet.rows().stream().filter(row -> !columnsOf(row).isEmpty()).toList()
                : knownHeadings(sheet.rows());
    }

    /** {@code column} is the heading of the names; without it, the service must know theirs. */
    public static Roster headed(String file, Optional<String> column) {
        var readings = readings(file, column.map(Heading::plain));
        var best = readings.stream()
                .filter(reading -> !reading.headings.isEmpty() && (reading.width() > 1 || reading.mayBeOneColumn(file)))
                // Under a lone heading, the reading with most cells has found any separators that follow the names.
                .max(Comparator.comparingInt(RosterCsv::width)
                        .thenComparingInt(reading -> reading.width() > 1 ? 0 : reading.sheet.cellCount()));
        return best.orElseThrow(() -> readings.get(0).noHeading(column)).read();
    }

    /** For a file that is declared to have no heading, and so must have one column. */
    public static Roster unheaded(String file) {
        var readings = readings(file, Optional.empty());
        var reading = readings.stream()
                .filter(each -> each.mayBeOneColumn(file))
                .max(Comparator.comparingInt(each -> each.sheet.cellCount()))
                .orElse(readings.get(0));
        if (!reading.headings.isEmpty()) {
            throw reading.refuse(reading.headings.get(0), "field.roster.heading-after-all");
        }
        return Roster.of(
                reading.sheet.rows().stream()
                        .map(row -> reading.entry(row, List.of(0), 1))
                        .toList(),
                List.of());
    }

    private static List<RosterCsv> readings(String file, Optional<String> column) {
        var sheets = Sheet.readings(file, MAX_ROWS);
        if (sheets.stream()
                .anyMatch(sheet -> sheet.rows().isEmpty() || sheet.rows().size() == MAX_ROWS)) {
            throw Roster.wrongSize();
        }
        return sheets.stream().map(sheet -> new RosterCsv(sheet, column)).toList();
    }

    /** "Student" is a role, and heads nothing, under another heading or in rows that otherwise differ. */
    private static List<Sheet.Row> knownHeadings(List<Sheet.Row> rows) {
        var found = new ArrayList<Sheet.Row>();
        var ofPeople = new HashSet<Sheet.Row>();
        for (var row : rows) {
            var kinds = row.cells().stream().map(Heading::of).toList();
            int person = kinds.indexOf(Heading.PERSON);
            if (kinds.contains(Heading.WHOLE) || kinds.contains(Heading.NAME)) {
                found.add(row);
            } else if (person >= 0
                    && (found.isEmpty() || !headsOtherData(found.get(0).cell(person)))) {
                found.add(row);
                ofPeople.add(row);
            }
        }
        if (ofPeople.stream()
                                .map(row -> Heading.plain(String.join(" ", row.filled())))
                                .distinct()
                                .count()
                        > 1
                && ofPeople.stream().allMatch(row -> row.filled().size() > 1)) {
            found.removeAll(ofPeople);
        }
        return found;
    }

    private static boolean headsOtherData(String heading) {
        return !heading.isEmpty() && !Heading.of(heading).names();
    }

    private int width() {
        return headings.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    }

    private boolean mayBeOneColumn(String file) {
        return sheet.separator() != ',' || SEPARATING_COMMA.matcher(file).find();
    }

    private Roster read() {
        var heading = headings.get(0);
        var columns = columnsOf(heading);
        var titles = sheet.rows().stream()
                .takeWhile(row -> row != heading)
                .map(sheet::text)
                .toList();
        requireTheHeading(heading, columns);
        var repeats = Set.copyOf(headings);
        var entries = new ArrayList<Roster.Entry>();
        var rows = sheet.rows();
        for (int at = titles.size() + 1; at < rows.size(); at++) {
            var row = rows.get(at);
            boolean isLast = at + 1 == rows.size();
            boolean endsPage = !isLast && repeats.contains(rows.get(at + 1));
            boolean standsApart = row.line() > rows.get(at - 1).line() + 1;
            // A printed list has its titles and its heading on every page.
            if (repeats.contains(row) || titles.contains(sheet.text(row))) {
                continue;
            } else if (row.filled().size() == 1
                    && ((endsPage && (standsApart || !titles.isEmpty()))
                            || (isLast
                                    && standsApart
                                    && rows.get(at - 1).filled().size() > 1))) {
                throw refuse(row, "field.roster.no-name");
            }
            entries.add(entry(row, columns, heading.cells().size()));
        }
        return Roster.of(entries, titles);
    }

    private void requireTheHeading(Sheet.Row heading, List<Integer> columns) {
        for (var other : headings) {
            boolean repeats = other.cells().equals(heading.cells())
                    || (columnsOf(other).equals(columns)
                            && Heading.plain(nameIn(other, columns)).equals(Heading.plain(nameIn(heading, columns))));
            if (!repeats) {
                throw Reason.MALFORMED.atLine(
                        other.line(),
                        "field.roster.two-headings",
                        "text",
                        Typed.excerpt(sheet.text(other)),
                        "line",
                        heading.line());
            }
        }
        // "Name:" before a value is a form's label, such as the teacher's.
        if (column.isEmpty()
                && nameIn(heading, columns).endsWith(":")
                && !heading.filled().get(heading.filled().size() - 1).endsWith(":")) {
            throw noHeading(Optional.empty());
        }
    }

    /** Those whose cells make a name, in the order in which it is said. */
    private List<Integer> columnsOf(Sheet.Row heading) {
        if (column.isPresent()) {
            return one(heading, where(heading, cell -> Heading.plain(cell).equals(column.get())));
        }
        var byKind = IntStream.range(0, heading.cells().size())
                .boxed()
                .collect(groupingBy(at -> Heading.of(heading.cell(at))));
        Function<Heading, List<Integer>> headed = kind -> byKind.getOrDefault(kind, List.of());
        var whole = headed.apply(Heading.WHOLE);
        if (!whole.isEmpty()) {
            return one(heading, whole);
        }
        var rest = Stream.of(Heading.MIDDLE, Heading.SURNAME, Heading.SECOND_SURNAME)
                .flatMap(kind -> headed.apply(kind).stream())
                .toList();
        var names = headed.apply(Heading.NAME);
        var unread = headed.apply(Heading.OTHER).stream()
                .map(heading::cell)
                .filter(Heading::mentionsSurnames)
                .findFirst();
        if (!names.isEmpty() && unread.isPresent() && !byKind.containsKey(Heading.SURNAME)) {
            throw Reason.MALFORMED.atLine(
                    heading.line(), "field.roster.whose-surname", "text", Typed.excerpt(unread.get()));
        }
        // Beside a name and a surname, "Student" is a number. Beside a name alone, either may be the one.
        var first = rest.isEmpty() || names.isEmpty()
                ? Stream.concat(names.stream(), headed.apply(Heading.PERSON).stream())
                        .sorted()
                        .toList()
                : names;
        return Stream.concat(one(heading, first).stream(), rest.stream()).toList();
    }

    private static List<Integer> one(Sheet.Row heading, List<Integer> columns) {
        if (columns.size() > 1) {
            throw Reason.MALFORMED.atLine(
                    heading.line(),
                    "field.roster.two-columns",
                    "choices",
                    columns.stream()
                            .limit(5)
                            .map(heading::cell)
                            .map(Typed::excerpt)
                            .toList());
        }
        return columns;
    }

    private static List<Integer> where(Sheet.Row row, Predicate<String> test) {
        return IntStream.range(0, row.cells().size())
                .filter(at -> test.test(row.cell(at)))
                .boxed()
                .toList();
    }

    private Roster.Entry entry(Sheet.Row row, List<Integer> columns, int width) {
        var name = nameIn(row, columns);
        if (row.filled().size() > width
                || (width == 1 && SEPARATOR.matcher(name).find())) {
            throw refuse(row, headings.isEmpty() ? "field.roster.several-columns" : "field.roster.too-wide");
        }
        // A column that was asked for may hold numbers.
        if (name.isEmpty()
                || CAPTION.matcher(Heading.plain(name)).matches()
                || Heading.plain(row.cell(0)).matches("total\\b.*")
                || (column.isEmpty() && !LIKE_A_NAME.matcher(name).find())) {
            throw refuse(row, "field.roster.no-name");
        }
        var field = "line " + row.line();
        return new Roster.Entry(field, Message.of("field.line", "line", row.line()), MemberName.clean(field, name));
    }

    private static String nameIn(Sheet.Row row, List<Integer> columns) {
        return SPACES.matcher(columns.stream().map(row::cell).collect(joining(" ")))
                .replaceAll(" ")
                .strip();
    }

    private Refusal noHeading(Optional<String> asked) {
        var first = Typed.excerpt(sheet.text(sheet.rows().get(0)));
        return asked.map(name -> Reason.NOT_ONE_OF.at(
                        "column", "field.roster.no-column", "value", Typed.excerpt(name), "text", first))
                .orElseGet(() -> Reason.MALFORMED.at("body", "field.roster.no-heading", "text", first));
    }

    private Refusal refuse(Sheet.Row row, String key) {
        return Reason.MALFORMED.atLine(row.line(), key, "text", Typed.excerpt(sheet.text(row)));
    }
}
