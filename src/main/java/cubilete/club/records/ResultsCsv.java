package cubilete.club.records;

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

    private final Sheet sheet;
    private final ClaimFields fields;

    private ResultsCsv(Sheet sheet, ClaimFields fields) {
        this.sheet = sheet;
        this.fields = fields;
    }

    public static List<Claim> read(String file, GameTypes types, Days days) {
        var tops = Sheet.readings(file, TITLES);
        var top = tops.stream()
                .filter(each -> heading(each).isPresent())
                .max(Comparator.comparingInt(
                        each -> heading(each).orElseThrow().filled().size()))
                .orElseThrow(() -> noHeading(tops.get(tops.size() - 1)));
        var sheet = Sheet.read(file, top.separator(), MAX_ROWS);
        if (!sheet.isWhole()) {
            throw sheet.broken();
        } else if (sheet.rows().size() == MAX_ROWS) {
            throw Claim.wrongCount();
        }
        var heading = heading(top).orElseThrow();
        var rows = sheet.rows().stream()
                .dropWhile(row -> row.line() <= heading.line())
                .filter(row -> !row.filled().equals(heading.filled()))
                .toList();
        int when = column(heading, "playedAt");
        var csv = new ResultsCsv(
                sheet, new ClaimFields(types, days.among(rows.stream().map(row -> row.cell(when)))));
        var claims = column(heading, "name") < 0 ? csv.byGame(heading, rows) : csv.byPlayer(heading, rows);
        if (claims.size() > Claim.MOST_AT_ONCE) {
            throw Claim.wrongCount();
        }
        return claims;
    }

    private List<Claim> byGame(Sheet.Row heading, List<Sheet.Row> rows) {
        int when = column(heading, "playedAt");
        var claims = new ArrayList<Claim>();
        for (var row : rows) {
            var place = Place.of(row);
            var scores = IntStream.range(0, row.cells().size())
                    .filter(at -> at != when && !Cells.isBlank(row.cell(at)))
                    .mapToObj(at -> score(row, place, heading.cell(at), row.cell(at)))
                    .toList();
            // A day on which nobody has played yet is no game, but any other text may be a title that changes the rest.
            var playedAt = on(
                    place,
                    () -> scores.isEmpty() && Days.isShaped(row.cell(when))
                            ? Optional.<PlayedAt>empty()
                            : Optional.of(
                                    fields.days().read(heading.cell(when), Cells.of("playedAt", row.cell(when)))));
            playedAt.ifPresent(
                    time -> claims.add(new Claim(place, null, fields.types().byDefault(), time, null, scores)));
        }
        return claims;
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

    /** "Date" with a day beside it is a title, which says when the sheet was printed. */
    private static Optional<Sheet.Row> heading(Sheet sheet) {
        return sheet.rows().stream()
                .filter(row -> row.filled().size() > 1
                        && column(row, "playedAt") >= 0
                        && row.cells().stream().noneMatch(Days::isShaped))
                .findFirst();
    }

    private static int column(Sheet.Row heading, String field) {
        return Iterables.indexOf(heading.cells(), cell -> fieldOf(cell).equals(field));
    }

    private static String fieldOf(String heading) {
        return FIELD_BY_HEADING.getOrDefault(Sheet.plain(heading).replaceAll("[ _:]", ""), "");
    }

    private static Refusal noHeading(Sheet sheet) {
        if (sheet.rows().isEmpty()) {
            return sheet.isWhole() ? Claim.wrongCount() : sheet.broken();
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
