package cubilete.game.codec;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import cubilete.game.GameCodec;
import cubilete.platform.json.Json;

/** Rules are stored without the later fields that they do not use, so that a replica of format 1 can read them. */
public final class RulesCodec {

    private record Stored(String rules, GameCodec<?> codec) {}

    private static final LoadingCache<Stored, String> IN_FULL =
            Caffeine.newBuilder().maximumSize(200).build(RulesCodec::complete);

    private RulesCodec() {}

    public static String write(ObjectNode inFull, GameCodec<?> codec) {
        var rules = inFull.deepCopy();
        codec.laterRules().forEachEntry((name, usual) -> {
            if (usual.equals(rules.get(name))) {
                rules.remove(name);
            }
        });
        return Json.write(rules);
    }

    /** As the API shows them. */
    public static String inFull(String stored, GameCodec<?> codec) {
        return IN_FULL.get(new Stored(stored, codec));
    }

    private static String complete(Stored stored) {
        var rules = (ObjectNode) Json.parse(stored.rules());
        stored.codec().laterRules().forEachEntry(rules::putIfAbsent);
        return Json.write(rules);
    }
}
