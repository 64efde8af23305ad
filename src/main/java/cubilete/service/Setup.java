package cubilete.service;

import cubilete.dice.Seed;
import cubilete.json.Fields;
import cubilete.json.Form;
import cubilete.json.Json;
import cubilete.json.Value;
import cubilete.json.Values;
import cubilete.table.Command;
import cubilete.table.Refusal;
import cubilete.table.Settings;
import cubilete.table.Settings.Access;
import cubilete.table.Settings.DicePolicy;
import cubilete.table.Settings.Order;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a request to create a game asks for.
 *
 * @param rules in full, as JSON
 */
public record Setup(Settings settings, String rules, Seed seed, List<Command.Join> joins) {

    private static final int PUBLIC_TURN_SECONDS = 120;
    private static final Value<Integer> TURN_SECONDS =
            Values.number(5, (int) Duration.ofDays(7).toSeconds());
    private static final Value<Order> ORDER = Values.word(Order.class);
    private static final Value<Access> ACCESS = Values.word(Access.class);
    private static final Value<DicePolicy> DICE_POLICY = Values.word(DicePolicy.class);

    public static Form<Setup> form(Kind<?> kind) {
        return Form.of(
                "players bots lobby maxPlayers order rules access dicePolicy seed public turnSeconds",
                fields -> read(kind, fields));
    }

    private static Setup read(Kind<?> kind, Fields fields) {
        var names = fields.list("players", Settings.MAX_PLAYERS, Values.NAME);
        var bots = fields.list("bots", Settings.MAX_PLAYERS, Requests.LEVEL);
        var settings = settings(kind, fields);
        if (settings.dicePolicy() == DicePolicy.SERVER) {
            fields.forbid("seed", "would let you foresee the service's dice. Leave it out, or set dicePolicy to any");
        }
        var seed = Requests.seed(fields);
        var rules = fields.object("rules", kind.rules(settings, !bots.isEmpty()));
        if (names.isEmpty() && settings.hasSeats()) {
            throw Refusal.invalid("players", "must name the host of a game with seats");
        }
        if (names.isEmpty() && bots.isEmpty() && !settings.lobby()) {
            names = kind.defaultPlayers();
        }
        var joins = Stream.concat(
                names.stream().map(Command.Join::person), bots.stream().map(Command.Join::computer));
        return new Setup(settings, Json.write(rules), seed, joins.toList());
    }

    private static Settings settings(Kind<?> kind, Fields fields) {
        boolean isPublic = fields.get("public", Values.FLAG).orElse(false);
        boolean lobby = fields.get("lobby", Values.FLAG).orElse(isPublic);
        var access = fields.get("access", ACCESS).orElse(isPublic ? Access.SEATS : Access.OPEN);
        var dicePolicy = fields.get("dicePolicy", DICE_POLICY)
                .orElse(isPublic || access == Access.SEATS ? DicePolicy.SERVER : DicePolicy.ANY);
        if (isPublic && !lobby) {
            fields.forbid("lobby", "cannot be false in a public game, which waits for its players");
        }
        if (isPublic && access == Access.OPEN) {
            fields.forbid("access", "cannot be open in a public game, which has seats");
        }
        if (isPublic && dicePolicy == DicePolicy.ANY) {
            fields.forbid("dicePolicy", "cannot be any in a public game, where the service throws");
        }
        return new Settings(
                lobby,
                fields.get("maxPlayers", Values.number(1, Settings.MAX_PLAYERS)).orElse(Settings.MAX_PLAYERS),
                fields.get("order", ORDER).orElse(kind.defaultOrder()),
                access,
                dicePolicy,
                isPublic,
                fields.get("turnSeconds", TURN_SECONDS).orElse(isPublic ? Integer.valueOf(PUBLIC_TURN_SECONDS) : null));
    }
}
