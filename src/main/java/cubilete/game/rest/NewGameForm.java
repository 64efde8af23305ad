package cubilete.game.rest;

import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.Settings;
import cubilete.engine.Settings.Access;
import cubilete.engine.Settings.DicePolicy;
import cubilete.error.Reason;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.codec.CommonFields;
import cubilete.platform.access.Caller;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The body of a request to create a game. An {@link OwnerForm} reads the usual fields with it too. */
public record NewGameForm(GameType<?> type) {
    private static final int PUBLIC_TURN_SECONDS = 120;
    private static final Value<Settings.Order> ORDER = Values.word(Settings.Order.class);
    private static final Value<Access> ACCESS = Values.word(Access.class);
    private static final Value<DicePolicy> DICE_POLICY = Values.word(DicePolicy.class);
    private static final List<String> FIELDS = Form.names(
            "players bots lobby maxPlayers order rules access dicePolicy seed public turnSeconds botNames autoStart advice");

    Form<NewGame> form(OwnerForm owner, Caller caller) {
        return new Form<>(
                Stream.concat(FIELDS.stream(), owner.fields().stream()).toList(),
                fields -> owner.read(fields, this, caller).orElseGet(() -> withoutOwner(fields)));
    }

    private NewGame withoutOwner(Fields fields) {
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

    public Seed seed(Fields fields, Settings settings) {
        if (settings.hasFairDice()) {
            fields.forbid("seed", "field.seed-foretells", "other", "dicePolicy");
        }
        return CommonFields.seed(fields);
    }

    public Settings settings(Fields fields, boolean owned) {
        boolean isPublic = fields.get("public", Values.FLAG).orElse(false);
        var lobby = lobby(fields, isPublic);
        var access = fields.get("access", ACCESS).orElse(isPublic || owned ? Access.SEATS : Access.OPEN);
        var dicePolicy = fields.get("dicePolicy", DICE_POLICY)
                .orElse(isPublic || access == Access.SEATS ? DicePolicy.SERVER : DicePolicy.ANY);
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
                owned);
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
    public record Arrivals(List<String> names, List<BotLevel> bots, List<String> botNames) {
        public static Arrivals read(Fields fields) {
            return new Arrivals(
                    fields.list("players", Settings.MAX_PLAYERS, CommonFields.NEW_NAME),
                    fields.list("bots", Settings.MAX_PLAYERS, CommonFields.LEVEL),
                    fields.list("botNames", Settings.MAX_PLAYERS, CommonFields.NEW_NAME));
        }

        /** {@code usual} are the people where it names none. */
        public List<Command.Join> joins(List<String> usual) {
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
