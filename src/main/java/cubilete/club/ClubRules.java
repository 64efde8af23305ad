package cubilete.club;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Settings;
import cubilete.game.GameType;
import cubilete.game.GameTypes;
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

    /** A club's rules with some others laid over them, each kind of game by itself. Refuses those that cannot be played. */
    public static JsonNode changed(GameTypes types, JsonNode clubRules, JsonNode changes) {
        var kinds = types.all().stream().map(GameType::name).toList();
        return new Form<>(kinds, fields -> {
                    ObjectNode rules = clubRules.deepCopy();
                    for (var type : types.all()) {
                        fields.get(type.name(), (path, own) -> {
                                    var given = overriding(type, clubRules, own);
                                    form(type).read(path, given);
                                    return given;
                                })
                                .ifPresent(given -> rules.set(type.name(), given));
                    }
                    return rules;
                })
                .read("rules", changes);
    }

    /** For rules in full. Two presets may be overridden into the same. */
    public static boolean haveOneMeaning(JsonNode rules, JsonNode others) {
        return withoutPreset(rules).equals(withoutPreset(others));
    }

    private static JsonNode withoutPreset(JsonNode rules) {
        return ((ObjectNode) Json.parse(Json.write(rules))).without("preset");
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
