package cubilete.game.codec;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.platform.json.Json;
import java.util.List;

/** Gives a player another name in stored events. It goes by field, since a name may be any word. */
public record EventRenaming(String from, String to) {
    private static final List<String> NAMES = List.of("player", "by");
    private static final List<String> LISTS = List.of("order", "winners");
    private static final List<String> BY_NAME = List.of("totals", "places");

    /** Changes all but the event's {@code message}. */
    public void apply(ObjectNode event) {
        NAMES.stream()
                .filter(field -> from.equals(event.path(field).textValue()))
                .forEach(field -> event.put(field, to));
        LISTS.stream()
                .filter(event::has)
                .forEach(field ->
                        event.set(field, Json.texts(Json.toList(event.get(field), name -> of(name.asText())))));
        BY_NAME.stream().filter(event::has).forEach(field -> {
            var renamed = Json.object();
            event.get(field).forEachEntry((name, value) -> renamed.set(of(name), value));
            event.set(field, renamed);
        });
        if (event.get("next") instanceof ObjectNode next) {
            apply(next);
        }
    }

    private String of(String name) {
        return name.equals(from) ? to : name;
    }
}
