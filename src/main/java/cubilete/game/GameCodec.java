package cubilete.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import cubilete.engine.Event;
import cubilete.engine.Table;
import cubilete.platform.json.Form;
import cubilete.platform.json.Json;
import java.util.function.Function;

/**
 * A game's own part of the stored format. It is written out name by name, so that renaming a Java field cannot change
 * it, and stored games must go on opening: add to it, but never take away.
 *
 * @param <G> the game
 */
public interface GameCodec<G> {

    /** Reads stored rules. Every move needs its game's, and most games have the same few. */
    static <R> Function<String, R> remembering(Form<R> form) {
        LoadingCache<String, R> known =
                Caffeine.newBuilder().maximumSize(500).build(json -> form.read("", Json.parse(json)));
        return known::get;
    }

    /** {@code state} is empty for a new game. */
    G read(Table table, String rules, JsonNode state);

    void write(G game, ObjectNode state);

    /** Adds the event's {@code type} and further fields. */
    void write(Event.Step step, ObjectNode json);

    Event.Step read(String type, String player, JsonNode json);
}
