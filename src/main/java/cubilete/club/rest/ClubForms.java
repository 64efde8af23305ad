package cubilete.club.rest;

import static java.util.stream.Collectors.joining;

import cubilete.club.Club;
import cubilete.club.ClubRules;
import cubilete.club.MemberName;
import cubilete.club.lifecycle.ClubService;
import cubilete.club.member.MemberService;
import cubilete.club.member.Members;
import cubilete.club.member.SignIns;
import cubilete.club.roster.Roster;
import cubilete.club.roster.RosterCsv;
import cubilete.club.seating.Matchmaker;
import cubilete.club.sheet.Place;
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
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The bodies and parameters of a club's routes. */
public final class ClubForms {

    // Reading so much of a file, or looking up so many names, costs as much as one request.
    private static final int CHARACTERS_PER_REQUEST = 5_000;

    private static final int NAMES_PER_REQUEST = 20;

    private static final Value<String> MEMBER_NAME =
            (path, json) -> MemberName.clean(path, Values.TEXT.read(path, json));
    private static final Value<Club.Joining> JOINING = Values.word(Club.Joining.class);
    private static final Value<Club.Reading> READING = Values.word(Club.Reading.class);
    private static final Value<String> EXTERNAL_ID = Values.key(255);

    private static final Message GIVE_A_NAME = Message.of("field.give-name");

    static final Form<ClubService.Edit> CLUB_EDIT = Form.of(
            "name join read rules",
            fields -> new ClubService.Edit(
                    fields.get("name", CommonFields.NEW_NAME).orElse(null),
                    fields.get("join", JOINING).orElse(null),
                    fields.get("read", READING).orElse(null),
                    fields.get("rules", (path, json) -> json).orElseGet(Json::object)));

    static final Form<String> NEW_MEMBER = Form.of("name", fields -> fields.require("name", MEMBER_NAME, GIVE_A_NAME));

    static final Form<MemberService.Edit> MEMBER_EDIT = Form.of(
            "name organiser externalId",
            fields -> new MemberService.Edit(
                    fields.get("name", MEMBER_NAME).orElse(null),
                    fields.get("organiser", Values.FLAG).orElse(null),
                    fields.get("externalId", EXTERNAL_ID).orElse(null)));

    public static final Form<MemberService.CodeWanted> CODE = Form.of(
            "revoke recovery",
            fields -> new MemberService.CodeWanted(
                    fields.get("revoke", Values.FLAG).orElse(false),
                    fields.get("recovery", Values.FLAG).orElse(false)));

    static final Form<SignIns.Proof> PROOF = Form.of("code externalId name", fields -> {
        if (!fields.has("externalId")) {
            fields.forbid("name", "field.goes-with", "other", "externalId");
            return new SignIns.ByCode(fields.require("code", Values.TEXT, Message.of("field.give-code")));
        }
        fields.forbid("code", "field.excludes", "other", "externalId");
        var name = fields.get("name", MEMBER_NAME).orElse(null);
        return new SignIns.ByOrganiser(fields.require("externalId", EXTERNAL_ID, GIVE_A_NAME), name);
    });

    public static final Form<Boolean> NOTHING = Form.of("", fields -> true);

    private static final Value<List<Roster.Entry>> ROSTER_NAMES = Values.list(
            Roster.MAX_NAMES, (path, json) -> new Roster.Entry(Place.of(path), MEMBER_NAME.read(path, json)));
    private static final Form<Roster> ROSTER = Form.of(
            "names",
            fields -> Roster.of(fields.require("names", ROSTER_NAMES, Message.of("field.give-names")), List.of()));

    private ClubForms() {}

    static Form<ClubService.Founding> founding(GameTypes types) {
        return Form.of("name organiser join read rules", fields -> {
            var joining = fields.get("join", JOINING).orElse(Club.Joining.OPEN);
            var reading = fields.get("read", READING).orElse(Club.Reading.ANYONE);
            var rules = fields.get("rules", (path, json) -> ClubRules.changed(types, Json.object(), json))
                    .orElseGet(Json::object);
            return new ClubService.Founding(
                    fields.require("name", CommonFields.NEW_NAME, Message.of("field.name-the-club")),
                    fields.require("organiser", MEMBER_NAME, GIVE_A_NAME),
                    joining,
                    reading,
                    rules);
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
        boolean isCsv = isSheet(request, text);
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

    /** Whether a body that may be JSON is CSV. */
    static boolean isSheet(ApiRequest request, String text) {
        boolean isCsv = request.contentType().toLowerCase(Locale.ROOT).contains("csv");
        if (!isCsv && !text.isBlank() && !text.contains("{")) {
            throw Reason.MALFORMED.at("body", "field.sheet-type");
        }
        return isCsv;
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

    /** For a list that has every kind of game unless one is asked for. */
    static @Nullable String kind(ApiRequest request, GameTypes types) {
        return request.query("game", (path, json) -> types.read(path, json).name())
                .orElse(null);
    }

    /** By id or name. */
    static Value<UUID> member(UUID club, Members members) {
        return (path, json) -> members.require(club, json.asText()).id;
    }
}
