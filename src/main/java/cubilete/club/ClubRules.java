package cubilete.club;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Settings;
import cubilete.game.GameType;
import cubilete.platform.json.Form;
import cubilete.platform.json.Json;

/** A club's rules, which are kept as they were given: by kind of game, a preset and what overrides it. */
public final class ClubRules {
    private ClubRules() {}

    /** In full, as a game with seats plays them. */
    public static ObjectNode inFull(GameType<?> type, JsonNode clubRules) {
        return form(type).read("", given(type, clubRules));
    }

    public static Form<ObjectNode> form(GameType<?> type) {
        return type.rules(Settings.sought(Settings.MAX_PLAYERS, type.defaultOrder(), null), false);
    }

    /** With a game's own laid over them. A preset among those starts afresh. */
    public static JsonNode overriding(GameType<?> type, JsonNode clubRules, JsonNode own) {
        if (!own.isObject() || own.hasNonNull("preset")) {
            return own;
        }
        return merge(given(type, clubRules).deepCopy(), own);
    }

    private static ObjectNode given(GameType<?> type, JsonNode clubRules) {
        return clubRules.get(type.name()) instanceof ObjectNode rules ? rules : Json.object();
    }

    private static ObjectNode merge(ObjectNode base, JsonNode own) {
        own.forEachEntry((name, value) -> {
            boolean leftOut = value.isNull() || (value.isArray() && value.isEmpty());
            if (value.isObject() && base.get(name) instanceof ObjectNode inner) {
                merge(inner, value);
            } else if (!leftOut || !base.has(name)) {
                base.set(name, value);
            }
        });
        return base;
    }
}
