package cubilete.club.roster;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import cubilete.club.sheet.Sheet;
import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.text.Typed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where the names are in a sheet: the row of its heading, and the columns under it. */
final class Headings {
    /** "Student A" and "Nombre 17" are people. */
    private static final Pattern NUMBERED = Pattern.compile("\\d| \\p{L}$");

    private static final Pattern SPACES = Pattern.compile("\\p{Zs}+");

    final Sheet sheet;

    /** Those that could be the heading. */
    final List<Sheet.Row> rows;

    private final Optional<String> column;

    /** {@code column} is the heading of the names; without it, the service must know theirs. */
    Headings(Sheet sheet, Optional<String> column) {
        this.sheet = sheet;
        this.column = column;
        rows = column.isPresent()
                ? sheet.rows().stream().filter(row -> !columnsOf(row).isEmpty()).toList()
                : known(sheet.rows());
    }

    int width() {
        return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    }

    /** The columns of the first, if the others only repeat it. */
    List<Integer> columns() {
        var heading = rows.get(0);
        var columns = columnsOf(heading);
        var title = nameIn(heading, columns);
        for (var other : rows) {
            if (!other.cells().equals(heading.cells())
                    && !(columnsOf(other).equals(columns)
                            && Sheet.plain(nameIn(other, columns)).equals(Sheet.plain(title)))) {
                throw Reason.MALFORMED.atLine(
                        other.line(),
                        "field.roster.two-headings",
                        "parameter",
                        "column",
                        "text",
                        Typed.excerpt(sheet.text(other)),
                        "line",
                        heading.line());
            }
        }
        // "Name:" before a value is a form's label, such as the teacher's.
        if (column.isEmpty() && title.endsWith(":") && !sheet.text(heading).endsWith(":")) {
            throw notFound();
        }
        return columns;
    }

    static String nameIn(Sheet.Row row, List<Integer> columns) {
        return SPACES.matcher(columns.stream().map(row::cell).collect(joining(" ")))
                .replaceAll(" ")
                .strip();
    }

    Refusal notFound() {
        var first = Typed.excerpt(sheet.text(sheet.rows().get(0)));
        return column.map(name -> Reason.NOT_ONE_OF.at(
                        "column", "field.roster.no-column", "value", Typed.excerpt(name), "text", first))
                .orElseGet(() -> Reason.MALFORMED.at("body", "field.roster.no-heading", "text", first));
    }

    /** "Student" is a role, and heads nothing, under another heading or in rows that otherwise differ. */
    private static List<Sheet.Row> known(List<Sheet.Row> rows) {
        var found = new ArrayList<Sheet.Row>();
        var ofPeople = new HashSet<Sheet.Row>();
        for (var row : rows) {
            boolean isLater =
                    !found.isEmpty() && !row.cells().equals(found.get(0).cells());
            var kinds = row.cells().stream()
                    .map(cell -> isLater && NUMBERED.matcher(cell).find() ? Heading.OTHER : Heading.of(cell))
                    .toList();
            int person = kinds.indexOf(Heading.PERSON);
            if (kinds.contains(Heading.WHOLE) || kinds.contains(Heading.NAME)) {
                found.add(row);
            } else if (person >= 0
                    && !NUMBERED.matcher(row.cell(person)).find()
                    && !(isLater && headsOtherData(found.get(0).cell(person)))) {
                found.add(row);
                ofPeople.add(row);
            }
        }
        long unlike = ofPeople.stream()
                .map(row -> Sheet.plain(String.join(" ", row.filled())))
                .distinct()
                .count();
        if (unlike > 1 && ofPeople.stream().allMatch(row -> row.filled().size() > 1)) {
            found.removeAll(ofPeople);
        }
        return found;
    }

    private static boolean headsOtherData(String heading) {
        return !heading.isEmpty() && !Heading.of(heading).names();
    }

    /** Those whose cells make a name, in the order in which it is said. */
    private List<Integer> columnsOf(Sheet.Row heading) {
        if (column.isPresent()) {
            var wanted = Sheet.plain(column.get());
            return one(heading, where(heading, cell -> Sheet.plain(cell).equals(wanted)));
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
                    heading.line(),
                    "field.roster.whose-surname",
                    "parameter",
                    "column",
                    "text",
                    Typed.excerpt(unread.get()));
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
                    "parameter",
                    "column",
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
}
