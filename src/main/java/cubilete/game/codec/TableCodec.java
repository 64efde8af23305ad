package cubilete.game.codec;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Player;
import cubilete.engine.Progress;
import cubilete.engine.Settings;
import cubilete.engine.Status;
import cubilete.engine.Table;
import cubilete.platform.json.Json;
import cubilete.text.Words;

/** The stored form of what all games share. */
public final class TableCodec {

    private TableCodec() {}

    static ObjectNode write(Table table) {
        var json = Json.object();
        write(table.settings(), json);
        json.put("status", Words.of(table.status()));
        var players = json.putArray("players");
        table.players().forEach(player -> write(player, players.addObject()));
        json.put("lastSeat", table.progress().lastSeat())
                .put("turnCount", table.progress().turnCount())
                .put("throwCount", table.progress().throwCount())
                .put("personMoved", table.progress().personMoved());
        writeEnding(table, json);
        return json;
    }

    public static Table read(JsonNode json) {
        return new Table(
                readSettings(json),
                Json.toWord(json.path("status"), Status.class),
                Json.toList(json.path("players"), TableCodec::readPlayer),
                new Progress(
                        json.path("lastSeat").intValue(),
                        json.path("turnCount").intValue(),
                        json.path("throwCount").intValue(),
                        json.path("personMoved").booleanValue()),
                json.has("endReason") ? EventCodec.readFinished(json) : null,
                json.path("rematchId").textValue());
    }

    /** The API shows settings by the same names. */
    public static void write(Settings settings, ObjectNode json) {
        json.put("lobby", settings.lobby())
                .put("maxPlayers", settings.maxPlayers())
                .put("order", Words.of(settings.order()))
                .put("access", Words.of(settings.access()))
                .put("dicePolicy", Words.of(settings.dicePolicy()))
                .put("public", settings.isPublic());
        if (settings.turnSeconds() != null) {
            json.put("turnSeconds", settings.turnSeconds());
        }
    }

    public static void writeEnding(Table table, ObjectNode json) {
        if (table.result() != null) {
            EventCodec.writeFinished(table.result(), json);
        }
        if (table.rematchId() != null) {
            json.put("rematchId", table.rematchId());
        }
    }

    private static Settings readSettings(JsonNode json) {
        return new Settings(
                json.path("lobby").booleanValue(),
                json.path("maxPlayers").intValue(),
                Json.toWord(json.path("order"), Settings.Order.class),
                Json.toWord(json.path("access"), Settings.Access.class),
                Json.toWord(json.path("dicePolicy"), Settings.DicePolicy.class),
                json.path("public").booleanValue(),
                json.has("turnSeconds") ? json.path("turnSeconds").intValue() : null);
    }

    private static void write(Player player, ObjectNode json) {
        json.put("name", player.name()).put("arrival", player.arrival());
        EventCodec.writeBot(player.bot(), json);
        if (player.resigned()) {
            json.put("resigned", true);
        }
        if (player.timeouts() > 0) {
            json.put("timeouts", player.timeouts()).put("late", player.late());
        }
    }

    private static Player readPlayer(JsonNode json) {
        return new Player(
                json.path("name").asText(),
                EventCodec.readBot(json),
                json.path("arrival").intValue(),
                json.path("resigned").booleanValue(),
                json.path("timeouts").intValue(),
                json.path("late").booleanValue());
    }
}
