package cubilete.service;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.json.Json;
import cubilete.table.Player;
import cubilete.table.Progress;
import cubilete.table.Settings;
import cubilete.table.Status;
import cubilete.table.Table;
import cubilete.table.Words;

/** The stored form of what all games share. */
public final class TableFormat {

    private TableFormat() {}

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

    static Table read(JsonNode json) {
        return new Table(
                readSettings(json),
                Json.toWord(json.path("status"), Status.class),
                Json.toList(json.path("players"), TableFormat::readPlayer),
                new Progress(
                        json.path("lastSeat").intValue(),
                        json.path("turnCount").intValue(),
                        json.path("throwCount").intValue(),
                        json.path("personMoved").booleanValue()),
                json.has("endReason") ? EventFormat.readFinished(json) : null,
                json.path("rematchId").textValue());
    }

    /** The API shows settings by the same names. */
    static void write(Settings settings, ObjectNode json) {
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

    static void writeEnding(Table table, ObjectNode json) {
        if (table.result() != null) {
            EventFormat.writeFinished(table.result(), json);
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
        EventFormat.writeBot(player.bot(), json);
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
                EventFormat.readBot(json),
                json.path("arrival").intValue(),
                json.path("resigned").booleanValue(),
                json.path("timeouts").intValue(),
                json.path("late").booleanValue());
    }
}
