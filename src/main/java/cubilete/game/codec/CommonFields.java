package cubilete.game.codec;

import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.engine.Names;
import cubilete.engine.ThrowInput;
import cubilete.error.Reason;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.text.Message;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The fields that requests of every game have. */
public final class CommonFields {

    public static final Value<BotLevel> LEVEL = Values.word(BotLevel.class);
    public static final Value<String> NAME = (path, json) -> Names.clean(path, Values.TEXT.read(path, json));

    public static final Value<String> NEW_NAME = (path, json) -> Names.cleanNew(path, Values.TEXT.read(path, json));
    public static final Value<Integer> TURN_SECONDS =
            Values.number(5, (int) Duration.ofDays(7).toSeconds());
    public static final Value<String> SEED =
            (path, json) -> json.isIntegralNumber() ? json.asText() : Values.TEXT.read(path, json);
    private static final int MAX_ENTROPY = 64;

    private CommonFields() {}

    public static @Nullable String player(Fields fields) {
        return fields.get("player", NAME).orElse(null);
    }

    public static Seed seed(Fields fields) {
        return fields.get("seed", SEED).map(Seed::of).orElseGet(Seed::random);
    }

    public static ThrowInput throwInput(Fields fields, int maxDice, int maxFace) {
        var dice = fields.list("dice", maxDice, Values.number(1, maxFace));
        var entropy = fields.get("entropy", Values.TEXT).orElse("");
        Values.requireAtMost(MAX_ENTROPY, "entropy", entropy);
        return new ThrowInput(dice, entropy);
    }

    /** In a game with an owner, and where seats are kept, a token may stand for the name. {@code game} is asked for only then. */
    public static Command.Join join(Fields fields, int position, Supplier<? extends Optional<? extends Game<?>>> game) {
        var name = fields.get("name", NEW_NAME).orElse(null);
        var bot = fields.get("bot", LEVEL).orElse(null);
        if (name == null
                && bot == null
                && game.get()
                        .filter(found -> found.table().settings().isByInvitation()
                                || found.table().settings().owned())
                        .isEmpty()) {
            throw Reason.MISSING.at("name", "field.missing", "advice", Message.of("field.name-or-bot"));
        }
        return new Command.Join(name, bot, position);
    }
}
