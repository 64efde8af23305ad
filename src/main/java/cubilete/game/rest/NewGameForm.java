package cubilete.game.rest;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.Settings;
import cubilete.engine.Settings.Access;
import cubilete.engine.Settings.DicePolicy;
import cubilete.error.Reason;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.access.ClubDirectory;
import cubilete.game.access.ClubPolicy;
import cubilete.game.codec.ClubRules;
import cubilete.game.codec.CommonFields;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.Json;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.text.Message;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The body of a request to create a game.
 *
 * @param caller who they are in a club
 */
record NewGameForm(GameType<?> type, ClubDirectory clubs, Function<UUID, ClubPolicy> caller) {
    private static final int PUBLIC_TURN_SECONDS = 120;
    private static final Value<Settings.Order> ORDER = Values.word(Settings.Order.class);
    private static final Value<Access> ACCESS = Values.word(Access.class);
    private static final Value<DicePolicy> DICE_POLICY = Values.word(DicePolicy.class);
    private static final List<String> FIELDS = Form.names(
            "players bots lobby maxPlayers order rules access dicePolicy seed public turnSeconds botNames autoStart advice club invite rated");

    Form<NewGame> form() {
        return new Form<>(FIELDS, fields -> fields.has("club") ? inClub(fields) : outsideClubs(fields));
    }

    private NewGame outsideClubs(Fields fields) {
        Stream.of("invite", "rated").forEach(field -> fields.forbid(field, "field.needs-club", "other", "club"));
        var arrivals = Arrivals.read(fields);
        var settings = settings(fields, false);
        var seed = seed(fields, settings);
        var rules = fields.object("rules", type.rules(settings, !arrivals.bots().isEmpty()));
        if (arrivals.names().isEmpty() && settings.hasSeats()) {
            throw Reason.MISSING.at("players", "field.needs-host");
        }
        var usual = arrivals.bots().isEmpty() && !settings.hasLobby() ? type.defaultPlayers() : List.<String>of();
        return new NewGame(settings, rules, seed, arrivals.joins(usual));
    }

    private NewGame inClub(Fields fields) {
        var club = clubs.charter(fields.require("club", Values.TEXT, Message.of("field.give-text")));
        var creator = caller.apply(club.id()).requireMember();
        var arrivals = Arrivals.read(fields);
        var invited = fields.list("invite", Settings.MAX_PLAYERS, CommonFields.NAME);
        var settings = settings(fields, true);
        var seed = seed(fields, settings);
        var clubRules = ClubRules.inFull(type, club.rules());
        var rules = fields.get(
                        "rules",
                        (path, own) -> ClubRules.form(type).read(path, ClubRules.overriding(type, club.rules(), own)))
                .orElse(clubRules);
        boolean hasClubRules = !fields.has("rules") || haveOneMeaning(rules, clubRules);
        boolean mayBeRated = hasClubRules && settings.hasTrustedDice(creator.organiser());
        boolean rated = fields.get("rated", Values.FLAG).orElse(mayBeRated);
        if (rated && !mayBeRated) {
            fields.forbid("rated", "field.cannot-be-rated");
        }
        return new NewGame(
                rated && !fields.has("advice") ? settings.withoutAdvice() : settings,
                rules,
                seed,
                arrivals.joins(List.of(creator.id().toString())),
                new NewGame.InClub(club.id(), club.name(), rated, invited));
    }

    /** Two presets may be overridden into the same rules. */
    private static boolean haveOneMeaning(ObjectNode rules, ObjectNode others) {
        return Json.parse(Json.write(rules.deepCopy().without("preset")))
                .equals(Json.parse(Json.write(others.deepCopy().without("preset"))));
    }

    private static Seed seed(Fields fields, Settings settings) {
        if (settings.hasFairDice()) {
            fields.forbid("seed", "field.seed-foretells", "other", "dicePolicy");
        }
        return CommonFields.seed(fields);
    }

    private Settings settings(Fields fields, boolean inClub) {
        boolean isPublic = fields.get("public", Values.FLAG).orElse(false);
        var lobby = lobby(fields, isPublic);
        var access = fields.get("access", ACCESS).orElse(isPublic || inClub ? Access.SEATS : Access.OPEN);
        var dicePolicy = fields.get("dicePolicy", DICE_POLICY)
                .orElse(isPublic || access == Access.SEATS ? DicePolicy.SERVER : DicePolicy.ANY);
        if (inClub && isPublic) {
            fields.forbid("public", "field.club-is-private", "other", "club");
        }
        if (inClub && access == Access.OPEN) {
            fields.forbid("access", "field.club-has-seats", "other", "club");
        }
        if (lobby == Settings.Lobby.NONE && isPublic) {
            fields.forbid("lobby", "field.public-waits", "other", "public");
        }
        if (isPublic && access == Access.OPEN) {
            fields.forbid("access", "field.public-has-seats", "other", "public");
        }
        if (isPublic && dicePolicy == DicePolicy.ANY) {
            fields.forbid("dicePolicy", "field.public-has-fair-dice", "other", "public");
        }
        return new Settings(
                lobby,
                fields.get("maxPlayers", Values.number(1, Settings.MAX_PLAYERS)).orElse(Settings.MAX_PLAYERS),
                fields.get("order", ORDER).orElse(type.defaultOrder()),
                access,
                dicePolicy,
                isPublic,
                fields.get("turnSeconds", CommonFields.TURN_SECONDS)
                        .orElse(isPublic ? Integer.valueOf(PUBLIC_TURN_SECONDS) : null),
                fields.get("advice", Values.FLAG).orElse(true),
                inClub);
    }

    private static Settings.Lobby lobby(Fields fields, boolean isPublic) {
        boolean autoStart = fields.get("autoStart", Values.FLAG).orElse(false);
        boolean invites = fields.has("invite");
        if (fields.get("lobby", Values.FLAG).orElse(isPublic || autoStart || invites)) {
            var open = autoStart ? Settings.Lobby.UNTIL_FULL : Settings.Lobby.UNTIL_STARTED;
            return invites ? Settings.Lobby.UNTIL_ACCEPTED : open;
        }
        if (autoStart) {
            fields.forbid("lobby", "field.auto-start-waits", "other", "autoStart");
        } else if (invites) {
            fields.forbid("lobby", "field.invitation-waits", "other", "invite");
        }
        return Settings.Lobby.NONE;
    }

    /** Whom the request seats. */
    private record Arrivals(List<String> names, List<BotLevel> bots, List<String> botNames) {
        static Arrivals read(Fields fields) {
            return new Arrivals(
                    fields.list("players", Settings.MAX_PLAYERS, CommonFields.NEW_NAME),
                    fields.list("bots", Settings.MAX_PLAYERS, CommonFields.LEVEL),
                    fields.list("botNames", Settings.MAX_PLAYERS, CommonFields.NEW_NAME));
        }

        /** {@code usual} are the people where it names none. */
        List<Command.Join> joins(List<String> usual) {
            if (botNames.size() > bots.size()) {
                throw Reason.WRONG_COUNT.at(
                        "botNames",
                        "field.more-names-than-bots",
                        "min",
                        0,
                        "max",
                        bots.size(),
                        "size",
                        botNames.size());
            }
            var computers = IntStream.range(0, bots.size())
                    .mapToObj(at -> new Command.Join(at < botNames.size() ? botNames.get(at) : null, bots.get(at), 0));
            return Stream.concat((names.isEmpty() ? usual : names).stream().map(Command.Join::person), computers)
                    .toList();
        }
    }
}
