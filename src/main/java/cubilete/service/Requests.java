package cubilete.service;

import cubilete.dice.Seed;
import cubilete.json.Fields;
import cubilete.json.Form;
import cubilete.json.Value;
import cubilete.json.Values;
import cubilete.table.Command;
import cubilete.table.Level;
import cubilete.table.Refusal;
import cubilete.table.Shake;
import org.jspecify.annotations.Nullable;

/** The fields that requests of every game have. */
public final class Requests {

    public static final Value<Level> LEVEL = Values.word(Level.class);
    public static final Form<Command.Resign> RESIGN = Form.of("player", fields -> new Command.Resign(player(fields)));

    private static final int MAX_ENTROPY = 64;

    private Requests() {}

    public static @Nullable String player(Fields fields) {
        return fields.get("player", Values.NAME).orElse(null);
    }

    public static Seed seed(Fields fields) {
        return fields.get("seed", Values.SEED).orElseGet(Seed::random);
    }

    public static Shake shake(Fields fields, int maxDice, int maxFace) {
        var dice = fields.list("dice", maxDice, Values.number(1, maxFace));
        var entropy = fields.get("entropy", Values.TEXT).orElse("");
        if (entropy.codePointCount(0, entropy.length()) > MAX_ENTROPY) {
            throw Refusal.invalid("entropy", "must have at most " + MAX_ENTROPY + " characters");
        }
        return new Shake(dice, entropy);
    }

    public static Command.Join join(Fields fields, int position) {
        var name = fields.get("name", Values.NAME).orElse(null);
        var bot = fields.get("bot", LEVEL).orElse(null);
        if (name == null && bot == null) {
            throw Refusal.invalid("name", "is missing. Send a name, or the level of a bot");
        }
        return new Command.Join(name, bot, position);
    }
}
