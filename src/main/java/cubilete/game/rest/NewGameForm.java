package cubilete.game.rest;

import cubilete.engine.Command;
import cubilete.engine.Settings;
import cubilete.engine.Settings.Access;
import cubilete.engine.Settings.DicePolicy;
import cubilete.error.Refusal;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.codec.CommonFields;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import java.time.Duration;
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
                "players bots lobby maxPlayers order rules access dicePolicy seed public turnSeconds",
                fields -> read(type, fields));
    }

    private static NewGame read(GameType<?> type, Fields fields) {
        var names = fields.list("players", Settings.MAX_PLAYERS, CommonFields.NAME);
        var bots = fields.list("bots", Settings.MAX_PLAYERS, CommonFields.LEVEL);
        var settings = settings(type, fields);
        if (settings.dicePolicy() == DicePolicy.SERVER) {
            fields.forbid("seed", "field.seed-foretells");
        }
        var seed = CommonFields.seed(fields);
        var rules = fields.object("rules", type.rules(settings, !bots.isEmpty()));
        if (names.isEmpty() && settings.hasSeats()) {
            throw Refusal.invalid("players", "field.needs-host");
        }
        if (names.isEmpty() && bots.isEmpty() && !settings.lobby()) {
            names = type.defaultPlayers();
        }
        var joins = Stream.concat(
                names.stream().map(Command.Join::person), bots.stream().map(Command.Join::computer));
        return new NewGame(settings, rules, seed, joins.toList());
    }

    private static Settings settings(GameType<?> type, Fields fields) {
        boolean isPublic = fields.get("public", Values.FLAG).orElse(false);
        boolean lobby = fields.get("lobby", Values.FLAG).orElse(isPublic);
        var access = fields.get("access", ACCESS).orElse(isPublic ? Access.SEATS : Access.OPEN);
        var dicePolicy = fields.get("dicePolicy", DICE_POLICY)
                .orElse(isPublic || access == Access.SEATS ? DicePolicy.SERVER : DicePolicy.ANY);
        if (isPublic && !lobby) {
            fields.forbid("lobby", "field.public-waits");
        }
        if (isPublic && access == Access.OPEN) {
            fields.forbid("access", "field.public-has-seats");
        }
        if (isPublic && dicePolicy == DicePolicy.ANY) {
            fields.forbid("dicePolicy", "field.public-has-fair-dice");
        }
        return new Settings(
                lobby,
                fields.get("maxPlayers", Values.number(1, Settings.MAX_PLAYERS)).orElse(Settings.MAX_PLAYERS),
                fields.get("order", ORDER).orElse(type.defaultOrder()),
                access,
                dicePolicy,
                isPublic,
                fields.get("turnSeconds", TURN_SECONDS).orElse(isPublic ? Integer.valueOf(PUBLIC_TURN_SECONDS) : null));
    }
}
