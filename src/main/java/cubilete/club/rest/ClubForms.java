package cubilete.club.rest;

import static java.util.stream.Collectors.joining;

import cubilete.club.Club;
import cubilete.club.Standing;
import cubilete.club.service.ClubService;
import cubilete.club.service.Matchmaker;
import cubilete.club.service.MemberService;
import cubilete.engine.Names;
import cubilete.engine.Settings;
import cubilete.error.Reason;
import cubilete.game.GameType;
import cubilete.game.codec.ClubRules;
import cubilete.game.codec.CommonFields;
import cubilete.game.service.GameTypes;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.Json;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.text.Ids;
import cubilete.text.Message;
import cubilete.text.Typed;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;

/** The bodies and parameters of a club's routes. */
public final class ClubForms {
    static final int MAX_ROSTER = 1_000;

    private static final Value<String> MEMBER_NAME = (path, json) -> memberName(path, Values.TEXT.read(path, json));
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

    private static final Form<List<String>> ROSTER = Form.of(
            "names",
            fields -> fields.require("names", Values.list(MAX_ROSTER, MEMBER_NAME), Message.of("field.give-names")));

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

    static List<String> roster(ApiRequest request) {
        if (!request.contentType().toLowerCase(Locale.ROOT).contains("csv")) {
            var text = request.text().decode();
            if (!text.isBlank() && !text.contains("{")) {
                throw Reason.MALFORMED.at("body", "field.roster-type");
            }
            return request.body(ROSTER);
        }
        var names = RosterCsv.names(request.text().decode());
        if (names.isEmpty() || names.size() > MAX_ROSTER) {
            throw Reason.WRONG_COUNT.at("body", "field.roster-size", "min", 1, "max", MAX_ROSTER);
        }
        return names;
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

    /** A request may name a member by id, so no name may be taken for one. */
    static String memberName(String field, String typed) {
        var name = Names.cleanNew(field, typed);
        if (Ids.parse(Names.outline(name)).isPresent()) {
            throw Reason.BAD_CHARACTERS.at(field, "field.like-an-id");
        }
        // In a path, two dots would name the club itself.
        if (name.equals(".") || name.equals("..")) {
            throw Reason.BAD_CHARACTERS.at(field, "field.only-dots");
        }

        return name;
    }
}
