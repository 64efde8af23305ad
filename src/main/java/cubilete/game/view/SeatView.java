package cubilete.game.view;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Table;
import cubilete.game.access.AccessPolicy;
import cubilete.platform.json.Json;
import cubilete.text.Message;
import java.util.Optional;

/** Who a token's holder is at one table. */
public record SeatView(ObjectNode json) {

    public static SeatView of(Table table, AccessPolicy policy) {
        var json = Json.object()
                .putNull("name")
                .put("host", policy.isHost())
                .put(
                        "toPlay",
                        table.isPlaying()
                                && policy.holder()
                                        .equals(Optional.of(table.current().name())));
        policy.introduce(json);
        return new SeatView(json);
    }

    public Message sentence() {
        var who = Message.of(
                json.path("host").booleanValue() ? "view.me-host" : "view.me",
                "player",
                json.path("name").asText());
        return json.path("toPlay").booleanValue() ? Message.of("view.me-to-play", "who", who) : who;
    }
}
