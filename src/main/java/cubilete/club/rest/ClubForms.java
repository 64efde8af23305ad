package cubilete.club.rest;

import static java.util.stream.Collectors.joining;

import cubilete.club.Club;
import cubilete.club.ClubRules;
import cubilete.club.MemberName;
import cubilete.club.lifecycle.ClubService;
import cubilete.club.member.MemberService;
import cubilete.club.roster.Roster;
import cubilete.club.roster.RosterCsv;
import cubilete.club.seating.Matchmaker;
import cubilete.club.standings.Standing;
import cubilete.engine.Settings;
import cubilete.error.Reason;
import cubilete.game.GameType;
import cubilete.game.GameTypes;
import cubilete.game.codec.CommonFields;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.Json;
import cubilete.platform.json.JsonBody;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.text.Message;
import cubilete.text.Typed;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;

/** The bodies and parameters of a club's routes. */
public final class ClubForms {

    // Reading so much of a file, or looking up so many names, costs as much as one request.
    private static final int CHARACTERS_PER_REQUEST = 5_000;

    private static final int NAMES_PER_REQUEST = 20;

    private static final Value<String> MEMBER_NAME =
            (path, json) -> MemberName.clean(path, Values.TEXT.read(path, json));
    private static final Value<Club.Joining> JOINING = Values.word(Club.Joining.class);
    private static final Message GIVE_A_NAME = Message.of("field.give-name");

    static final Form<ClubService.Edit> CLUB_EDIT = Form.of(
            "name join",
            fields -> new ClubService.Edit(
                    fields.get("name", CommonFields.NEW_NAME).orElse(null),
                    fields.get("join", JOINING).orElse(null)));

    static final Form<String> NEW_MEMBER = Form.of("name", fields -> fields.require("name", MEMBER_NAME, GIVE_A_NAME));

    static final Form<MemberService.Edit> MEMBER_EDIT = Form.of(
            "name organiser",
            fields -> new MemberService.Edit(
                    fields.get("name", MEMBER_NAME).orElse(null),
                    fields.get("organiser", Values.FLAG).orElse(null)));

    public static final Form<Boolean> REVOKES =
            Form.of("revoke", fields -> fields.get("revoke", Values.FLAG).orElse(false));

    static final Form<String> CODE =
            Form.of("code", fields -> fields.require("code", Values.TEXT, Message.of("field.give-code")));

    public static final Form<Boolean> NOTHING = Form.of("", fields -> true);

    private static final Value<List<Roster.Entry>> ROSTER_NAMES =
            Values.list(Roster.MAX_NAMES, (path, json) -> new Roster.Entry(path, path, MEMBER_NAME.read(path, json)));
    private static final Form<Roster> ROSTER = Form.of(
            "names",
            fields -> Roster.of(fields.require("names", ROSTER_NAMES, Message.of("field.give-names")), List.of()));

    private static final Value<LocalDate> DAY = (path, json) -> {
        try {
            return LocalDate.parse(json.asText().matches("\\d{4}-.*") ? json.asText() : "");
        } catch (DateTimeParseException e) {
            throw Reason.MALFORMED.at(path, "field.not-day", "value", Typed.excerpt(json.asText()));
        }
    };

    private ClubForms() {}

    static Form<ClubService.Founding> founding(GameTypes types) {
        var rules = new Form<>(types.all().stream().map(GameType::name).toList(), fields -> {
            var given = Json.object();
            for (var type : types.all()) {
                fields.get(type.name(), (path, json) -> {
                            ClubRules.form(type).read(path, json);
                            return json;
                        })
                        .ifPresent(json -> given.set(type.name(), json));
            }
            return given;
        });
        return Form.of("name organiser join rules", fields -> {
            var joining = fields.get("join", JOINING).orElse(Club.Joining.OPEN);
            var given = fields.object("rules", rules);
            return new ClubService.Founding(
                    fields.require("name", CommonFields.NEW_NAME, Message.of("field.name-the-club")),
                    fields.require("organiser", MEMBER_NAME, GIVE_A_NAME),
                    joining,
                    given);
        });
    }

    static Form<Matchmaker.Seek> seek(GameTypes types) {
        return Form.of(
                "game playerCount turnSeconds",
                fields -> new Matchmaker.Seek(
                        gameType(fields, types),
                        fields.get("playerCount", Values.number(2, Settings.MAX_PLAYERS))
                                .orElse(2),
                        fields.get("turnSeconds", CommonFields.TURN_SECONDS).orElse(null)));
    }

    static Roster roster(ApiRequest request) {
        var text = request.text();
        var column = request.query("column", Values.TEXT);
        boolean isCsv = request.contentType().toLowerCase(Locale.ROOT).contains("csv");
        if (!isCsv && !text.isBlank() && !text.contains("{")) {
            throw Reason.MALFORMED.at("body", "field.roster.type");
        }
        if (isCsv && text.length() > CHARACTERS_PER_REQUEST) {
            request.budget().spend(text.length() / CHARACTERS_PER_REQUEST);
        }
        if (isCsv
                && request.typeParameter("header")
                        .filter("absent"::equalsIgnoreCase)
                        .isEmpty()) {
            return RosterCsv.headed(text, column);
        } else if (column.isPresent()) {
            throw Reason.CONFLICT.at("column", "field.roster.needs-heading");
        }
        return isCsv ? RosterCsv.unheaded(text) : ROSTER.read(new JsonBody(text));
    }

    public static void payForNames(ApiRequest request, List<String> names) {
        if (names.size() >= NAMES_PER_REQUEST) {
            request.budget().spend(names.size() / NAMES_PER_REQUEST);
        }
    }

    public static GameType<?> gameType(Fields fields, GameTypes types) {
        return fields.<GameType<?>>get("game", types::read).orElse(types.byDefault());
    }

    static GameType<?> gameType(ApiRequest request, GameTypes types) {
        return request.<GameType<?>>query("game", types::read).orElse(types.byDefault());
    }

    static Standing.Query standings(ApiRequest request, GameType<?> type) {
        var by = request.query("by", Values.word(Standing.Measure.class)).orElse(Standing.Measure.WINS);
        if (by != Standing.Measure.WINS && !type.hasTotals()) {
            throw Reason.CONFLICT.at("by", "field.only-wins", "game", type.name());
        }
        var from = request.query("from", DAY).orElse(null);
        var to = request.query("to", DAY).orElse(null);
        if (from != null && to != null && to.isBefore(from)) {
            throw Reason.CONFLICT.at("to", "field.before-from", "other", "from");
        }
        return new Standing.Query(type.name(), by, from, to);
    }
}
