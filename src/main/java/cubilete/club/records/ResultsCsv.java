package cubilete.club.records;

import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.Iterables;
import cubilete.club.sheet.Place;
import cubilete.club.sheet.Sheet;
import cubilete.club.standings.Costs;
import cubilete.engine.Settings;
import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.game.GameTypes;
import cubilete.platform.json.Form;
import cubilete.platform.json.Json;
import cubilete.text.Typed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads results from a sheet of either shape: a family's, with a row for each game and a column for each member, or the
 * service's own, with a row for each player. What might be misread is refused, with its line.
 */
public final class ResultsCsv {

    /** How far down the heading may be. */
    private static final int TITLES = 50;

    private static final int MAX_ROWS = Claim.MOST_AT_ONCE * Settings.MAX_PLAYERS + TITLES + 1;

    private static final Map<String, String> FIELD_BY_HEADING = headings();

    private static final Pattern REMARKS =
            Pattern.compile("(note|remark|comment|place|nota|comentario)s?|observacion(es)?|lugar|day|dia");

    private final Sheet sheet;
    private final ClaimFields fields;

    /** A heading, its column of days, and the rows under it. Each season may have its own, as members come and go. */
    private record Block(Sheet.Row heading, int when, List<Sheet.Row> rows) {}

    private ResultsCsv(Sheet sheet, ClaimFields fields) {
        this.sheet = sheet;
        this.fields = fields;
    }

    public static List<Claim> read(String file, GameTypes types, Days days) {
        var sheet = Sheet.read(file, separator(file), MAX_ROWS);
        if (!sheet.isWhole()) {
            throw sheet.broken();
        } else if (sheet.rows().size() == MAX_ROWS) {
            throw tooMany();
        }
        var blocks = blocks(sheet);
        var written = blocks.stream().flatMap(block -> block.rows().stream().map(row -> row.cell(block.when())));
        var csv = new ResultsCsv(sheet, new ClaimFields(types, days.among(written)));
        var claims = blocks.stream().flatMap(block -> csv.read(block).stream()).toList();
        if (claims.size() > Claim.MOST_AT_ONCE) {
            throw tooMany();
        }
        return claims;
    }

    /** The one that gives the widest heading. */
    private static char separator(String file) {
        var tops = Sheet.readings(file, TITLES);
        return tops.stream()
                .filter(top -> heading(top).isPresent())
                .max(Comparator.comparingInt(
                        top -> heading(top).orElseThrow().filled().size()))
                .orElseThrow(() -> noHeading(tops.get(tops.size() - 1)))
                .separator();
    }

    /** What stands above the first heading is a title, unless it looks like a game. */
    private static List<Block> blocks(Sheet sheet) {
        var blocks = new ArrayList<Block>();
        for (var row : sheet.rows()) {
            var last = blocks.isEmpty() ? null : blocks.get(blocks.size() - 1);
            if ((last == null || !Days.isShaped(row.cell(last.when()))) && isHeading(row)) {
                if (last == null || !row.filled().equals(last.heading().filled())) {
                    blocks.add(new Block(row, dayColumn(row), new ArrayList<>()));
                }
            } else if (last != null) {
                last.rows().add(row);
            } else if (row.cells().stream().anyMatch(Days::isShaped)
                    && row.cells().stream()
                            .anyMatch(cell -> Cells.of("total", cell).isNumber())) {
                throw sheet.refuse(row, "field.results.above-heading");
            }
        }
        return blocks;
    }

    private List<Claim> read(Block block) {
        return column(block.heading(), "name") < 0
                ? byGame(block.heading(), block.when(), block.rows())
                : byPlayer(block.heading(), block.rows());
    }

    private List<Claim> byGame(Sheet.Row heading, int when, List<Sheet.Row> rows) {
        var claims = new ArrayList<Claim>();
        for (var row : rows) {
            var place = Place.of(row);
            var scores = IntStream.range(0, row.cells().size())
                    .filter(at ->
                            at != when && !Cells.isBlank(row.cell(at)) && !isRemark(heading.cell(at), row.cell(at)))
                    .limit(Settings.MAX_PLAYERS + 1)
                    .mapToObj(at -> score(row, place, heading.cell(at), row.cell(at)))
                    .toList();
            if (row.cell(when).isEmpty()) {
                throw sheet.refuse(row, "field.results.no-day");
            }
            // A day on which nobody has played yet is no game, but any other text may be a title that changes the rest.
            if (!scores.isEmpty() || !Days.isShaped(row.cell(when))) {
                var playedAt =
                        on(place, () -> fields.days().read(heading.cell(when), TextNode.valueOf(row.cell(when))));
                claims.add(new Claim(place, null, fields.types().byDefault(), playedAt, null, scores));
            }
        }
        return claims;
    }

    /** A number there may be the total of a member of that name. */
    private static boolean isRemark(String heading, String cell) {
        return !Cells.of("total", cell).isNumber()
                && REMARKS.matcher(Sheet.plain(heading)).matches();
    }

    private Claim.Score score(Sheet.Row row, Place place, String name, String cell) {
        if (name.isEmpty()) {
            throw sheet.refuse(row, "field.results.no-column");
        }
        var total = Cells.of("total", cell);
        if (!total.isNumber()) {
            throw place.refuse(
                    Reason.WRONG_TYPE,
                    "field.results.not-total",
                    "value",
                    Typed.excerpt(cell),
                    "member",
                    Typed.excerpt(name));
        }
        return new Claim.Score(
                place,
                Typed.excerpt(name),
                on(place, () -> ClaimFields.TOTAL.read(Typed.excerpt(name), total)),
                null,
                Costs.NONE);
    }

    private List<Claim> byPlayer(Sheet.Row heading, List<Sheet.Row> rows) {
        var columns = columns(heading);
        var names = Form.names(ClaimFields.OF_GAME + " " + ClaimFields.OF_PLAYER);
        var byId = new LinkedHashMap<String, Claim>();
        for (var row : rows) {
            var json = Json.object();
            for (int at = 0; at < row.filled().size(); at++) {
                if (at < columns.size() && !columns.get(at).isEmpty()) {
                    json.set(columns.get(at), Cells.of(columns.get(at), row.cell(at)));
                } else if (!row.cell(at).isEmpty()) {
                    throw sheet.refuse(row, "field.results.no-column");
                }
            }
            var place = Place.of(row);
            var claim = on(
                    place,
                    () -> new Form<>(
                                    names,
                                    own -> fields.claim(
                                            own, place, new ArrayList<>(List.of(ClaimFields.score(own, place)))))
                            .read("", json));
            if (claim.id() == null) {
                throw place.refuse(Reason.MISSING, "field.results.no-id");
            }
            var first = byId.putIfAbsent(claim.id(), claim);
            if (first != null) {
                if (first.type() != claim.type()
                        || !first.playedAt().equals(claim.playedAt())
                        || !Objects.equals(first.contested(), claim.contested())) {
                    throw place.refuse(
                            Reason.CONFLICT,
                            "field.results.other-game",
                            "other",
                            first.place().subject());
                }
                first.players().addAll(claim.players());
            }
        }
        return List.copyOf(byId.values());
    }

    /** The field that each holds; empty for one with no heading. */
    private static List<String> columns(Sheet.Row heading) {
        var columns = new ArrayList<String>();
        for (var cell : heading.filled()) {
            var field = cell.isEmpty() ? "" : fieldOf(cell);
            if (!cell.isEmpty() && (field.isEmpty() || columns.contains(field))) {
                throw Reason.UNKNOWN_FIELD.atLine(
                        heading.line(),
                        "field.results.odd-heading",
                        "text",
                        Typed.excerpt(cell),
                        "choices",
                        Form.names(ClaimFields.OF_GAME + " " + ClaimFields.OF_PLAYER));
            }
            columns.add(field);
        }
        return columns;
    }

    /** Says of a line what is wrong with one of its cells. */
    private static <T> T on(Place line, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Refusal refusal) {
            var fault = refusal.faults().get(0);
            throw line.refuse(
                    fault.reason(), "field.results.in-row", "column", fault.subject(), "message", fault.message());
        }
    }

    private static Optional<Sheet.Row> heading(Sheet sheet) {
        return sheet.rows().stream().filter(ResultsCsv::isHeading).findFirst();
    }

    /** "Date" with a day beside it is a title, which says when the sheet was printed. */
    private static boolean isHeading(Sheet.Row row) {
        return row.filled().size() > 1 && row.cells().stream().noneMatch(Days::isShaped) && dayColumn(row) >= 0;
    }

    /** Beside "Date", "Day" is that of the week. */
    private static int dayColumn(Sheet.Row heading) {
        int date = Iterables.indexOf(heading.cells(), cell -> Sheet.plain(cell).matches("date|fecha"));
        return date >= 0 ? date : column(heading, "playedAt");
    }

    private static int column(Sheet.Row heading, String field) {
        return Iterables.indexOf(heading.cells(), cell -> fieldOf(cell).equals(field));
    }

    private static String fieldOf(String heading) {
        return FIELD_BY_HEADING.getOrDefault(Sheet.plain(heading).replaceAll("[ _:]", ""), "");
    }

    private static Refusal tooMany() {
        return Reason.WRONG_COUNT.at("body", "field.results.size", "min", 0, "max", Claim.MOST_AT_ONCE);
    }

    private static Refusal noHeading(Sheet sheet) {
        if (sheet.rows().isEmpty()) {
            return sheet.isWhole() ? Reason.MISSING.at("body", "field.results.empty") : sheet.broken();
        }
        return sheet.refuse(sheet.rows().get(0), "field.results.no-heading");
    }

    private static Map<String, String> headings() {
        var fields = new HashMap<>(Map.of(
                "date",
                "playedAt",
                "day",
                "playedAt",
                "fecha",
                "playedAt",
                "dia",
                "playedAt",
                "player",
                "name",
                "nombre",
                "name",
                "jugador",
                "name",
                "juego",
                "game",
                "puntos",
                "total",
                "gano",
                "won"));
        Form.names(ClaimFields.OF_GAME + " " + ClaimFields.OF_PLAYER)
                .forEach(field -> fields.put(Sheet.plain(field), field));
        return fields;
    }
}
