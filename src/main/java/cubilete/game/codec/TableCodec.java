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
import java.util.Comparator;

/** The stored form of what all games share. What few games have is written only where they do. */
public final class TableCodec {

    /** The stored name of {@link Settings#owned}. */
    private static final String OWNED = "inClub";

    private TableCodec() {}

    static ObjectNode write(Table table) {
        var json = Json.object();
        write(table.settings(), json);
        if (table.settings().lobby() == Settings.Lobby.UNTIL_FULL
                || table.settings().isByInvitation()) {
            json.put("waits", Words.of(table.settings().lobby()));
        }
        if (!table.settings().advice()) {
            json.put("advice", false);
        }
        if (!table.invited().isEmpty()) {
            json.set("invited", Json.texts(table.invited()));
        }
        if (table.settings().owned()) {
            json.put(OWNED, true);
        }
        json.put("status", Words.of(table.status()));
        var players = json.putArray("players");
        table.players().forEach(player -> write(player, players.addObject()));
        json.put("lastSeat", table.progress().lastSeat())
                .put("turnCount", table.progress().turnCount())
                .put("throwCount", table.progress().throwCount())
                .put("personMoved", table.progress().personMoved());
        if (table.progress().resignations().size() > 1) {
            json.set("resignations", Json.texts(table.progress().resignations()));
        }
        writeEnding(table, json);
        return json;
    }

    public static Table read(JsonNode json) {
        var players = Json.toList(json.path("players"), TableCodec::readPlayer);
        var order = Json.toTexts(json.path("resignations"));
        var resigned = players.stream()
                .filter(Player::resigned)
                .map(Player::name)
                .sorted(Comparator.comparingInt(order::indexOf))
                .toList();
        return new Table(
                readSettings(json),
                Json.toWord(json.path("status"), Status.class),
                players,
                Json.toTexts(json.path("invited")),
                new Progress(
                        json.path("lastSeat").intValue(),
                        json.path("turnCount").intValue(),
                        json.path("throwCount").intValue(),
                        json.path("personMoved").booleanValue(),
                        resigned),
                json.has("endReason") ? EventCodec.readFinished(json) : null,
                json.path("rematchId").textValue());
    }

    /** The settings that the API shows by the same names. */
    public static void write(Settings settings, ObjectNode json) {
        json.put("lobby", settings.hasLobby())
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
        var lobby = json.path("lobby").booleanValue() ? Settings.Lobby.UNTIL_STARTED : Settings.Lobby.NONE;
        return new Settings(
                json.has("waits") ? Json.toWord(json.path("waits"), Settings.Lobby.class) : lobby,
                json.path("maxPlayers").intValue(),
                Json.toWord(json.path("order"), Settings.Order.class),
                Json.toWord(json.path("access"), Settings.Access.class),
                Json.toWord(json.path("dicePolicy"), Settings.DicePolicy.class),
                json.path("public").booleanValue(),
                json.has("turnSeconds") ? json.path("turnSeconds").intValue() : null,
                json.path("advice").asBoolean(true),
                json.path(OWNED).booleanValue());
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
