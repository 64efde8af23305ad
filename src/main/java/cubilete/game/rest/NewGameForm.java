package cubilete.game.rest;

import cubilete.engine.Command;
import cubilete.engine.Settings;
import cubilete.engine.Settings.Access;
import cubilete.engine.Settings.DicePolicy;
import cubilete.error.Reason;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.codec.CommonFields;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The body of a request to create a game. */
final class NewGameForm {

    private static final int PUBLIC_TURN_SECONDS = 120;
    private static final Value<Integer> TURN_SECONDS =
            Values.number(5, (int) Duration.ofDays(7).toSeconds());
    private static final Value<Settings.Order> ORDER = Values.word(Settings.Order.class);
    private static final Value<Access> ACCESS = Values.word(Access.class);
    private static final Value<DicePolicy> DICE_POLICY = Values.word(DicePolicy.class);

    private NewGameForm() {}

    static Form<NewGame> of(GameType<?> type) {
        return Form.of(
                "players bots lobby maxPlayers order rules access dicePolicy seed public turnSeconds botNames autoStart advice",
                fields -> read(type, fields));
    }

    private static NewGame read(GameType<?> type, Fields fields) {
        var names = fields.list("players", Settings.MAX_PLAYERS, CommonFields.NEW_NAME);
        var bots = fields.list("bots", Settings.MAX_PLAYERS, CommonFields.LEVEL);
        var botNames = fields.list("botNames", Settings.MAX_PLAYERS, CommonFields.NEW_NAME);
        var settings = settings(type, fields);
        if (settings.dicePolicy() == DicePolicy.SERVER) {
            fields.forbid("seed", "field.seed-foretells", "other", "dicePolicy");
        }
        var seed = CommonFields.seed(fields);
        var rules = fields.object("rules", type.rules(settings, !bots.isEmpty()));
        if (names.isEmpty() && settings.hasSeats()) {
            throw Reason.MISSING.at("players", "field.needs-host");
        }
        if (botNames.size() > bots.size()) {
            throw Reason.WRONG_COUNT.at(
                    "botNames", "field.more-names-than-bots", "min", 0, "max", bots.size(), "size", botNames.size());
        }
        if (names.isEmpty() && bots.isEmpty() && !settings.hasLobby()) {
            names = type.defaultPlayers();
        }
        var computers = IntStream.range(0, bots.size())
                .mapToObj(at -> new Command.Join(at < botNames.size() ? botNames.get(at) : null, bots.get(at), 0));
        var joins = Stream.concat(names.stream().map(Command.Join::person), computers);
        return new NewGame(settings, rules, seed, joins.toList());
    }

    private static Settings settings(GameType<?> type, Fields fields) {
        boolean isPublic = fields.get("public", Values.FLAG).orElse(false);
        var lobby = lobby(fields, isPublic);
        var access = fields.get("access", ACCESS).orElse(isPublic ? Access.SEATS : Access.OPEN);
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
                fields.get("turnSeconds", TURN_SECONDS).orElse(isPublic ? Integer.valueOf(PUBLIC_TURN_SECONDS) : null),
                fields.get("advice", Values.FLAG).orElse(true));
    }

    private static Settings.Lobby lobby(Fields fields, boolean isPublic) {
        boolean autoStart = fields.get("autoStart", Values.FLAG).orElse(false);
        if (fields.get("lobby", Values.FLAG).orElse(isPublic || autoStart)) {
            return autoStart ? Settings.Lobby.UNTIL_FULL : Settings.Lobby.UNTIL_STARTED;
        }
        if (autoStart) {
            fields.forbid("lobby", "field.auto-start-waits", "other", "autoStart");
        }
        return Settings.Lobby.NONE;
    }
}
