package cubilete.game.codec;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.BotLevel;
import cubilete.engine.EndReason;
import cubilete.engine.Entry;
import cubilete.engine.Event;
import cubilete.engine.Throw;
import cubilete.game.GameCodec;
import cubilete.game.StoredGame;
import cubilete.game.store.EventRow;
import cubilete.platform.json.Json;
import cubilete.text.Words;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Events as JSON. The log stores them just as the API shows them. */
public final class EventCodec {

    private EventCodec() {}

    /** Returns a tree, to which the last event of a request adds who is next. */
    public static ObjectNode write(Entry entry, Instant at, String message, GameCodec<?> codec) {
        var json = Json.object().put("seq", entry.seq());
        // Holds the second place for the type.
        json.putNull("type");
        json.put("at", at.toString()).put("message", message);
        if (entry.event() instanceof Event.OfPlayer event) {
            json.put("player", event.player());
        }
        if (entry.event() instanceof Event.Step step) {
            codec.write(step, json);
        } else {
            json.put("type", writeShared(entry.event(), json));
        }
        return Json.putText(json, "by", entry.by());
    }

    public static Entry read(EventRow row, GameCodec<?> codec) {
        var json = Json.parse(row.body());
        return new Entry(
                row.seq(), row.request(), read(json, codec), json.path("by").textValue());
    }

    public static Event read(JsonNode json, GameCodec<?> codec) {
        var type = json.path("type").asText();
        var player = json.path("player").asText();
        return switch (type) {
            case "created" -> new Event.Created();
            case "joined" ->
                new Event.Joined(player, readBot(json), json.path("position").intValue());
            case "invited" -> new Event.Invited(player);
            case "anonymised" -> new Event.Anonymised(player);
            case "left" -> new Event.Left(player);
            case "started" -> new Event.Started(Json.toTexts(json.path("order")));
            case "timedOut" -> new Event.TimedOut(player);
            case "resigned" ->
                new Event.Resigned(
                        player,
                        Words.parse(
                                Event.Resigned.Cause.class, json.path("reason").asText("player")));
            case "undone" ->
                new Event.Undone(
                        json.path("firstSeq").intValue(),
                        json.path("lastSeq").intValue(),
                        json.path("throwCount").intValue());
            case "finished" -> readFinished(json);
            case "rematched" -> new Event.Rematched(json.path("rematchId").asText());
            default -> codec.read(type, player, json);
        };
    }

    /** Whose turn it is, and until when. A game's {@code turn} and an event's {@code next} both say so. */
    public static void writeTurn(StoredGame<?> game, ObjectNode json) {
        json.put("player", game.table().current().name());
        if (game.deadline() != null) {
            json.put("deadline", game.deadline().toString());
        }
    }

    public static void writeThrow(Throw thrown, ObjectNode json) {
        json.put("type", "rolled").set("thrown", Json.numbers(thrown.thrown()));
        json.put("throwNumber", thrown.number())
                .put("source", Words.of(thrown.source()))
                .put("entropy", thrown.entropy());
    }

    public static Throw readThrow(JsonNode json) {
        return new Throw(
                json.path("throwNumber").intValue(),
                Json.toNumbers(json.path("thrown")),
                Json.toWord(json.path("source"), Throw.Source.class),
                json.path("entropy").asText());
    }

    static void writeFinished(Event.Finished finished, ObjectNode json) {
        json.put("endReason", Words.of(finished.reason())).set("winners", Json.texts(finished.winners()));
    }

    static Event.Finished readFinished(JsonNode json) {
        return new Event.Finished(
                Json.toWord(json.path("endReason"), EndReason.class), Json.toTexts(json.path("winners")));
    }

    public static void writeBot(@Nullable BotLevel bot, ObjectNode json) {
        if (bot != null) {
            json.put("bot", Words.of(bot));
        }
    }

    static @Nullable BotLevel readBot(JsonNode json) {
        return json.has("bot") ? Json.toWord(json.path("bot"), BotLevel.class) : null;
    }

    /** Adds the event's fields, and returns its type. */
    private static String writeShared(Event event, ObjectNode json) {
        if (event instanceof Event.Joined joined) {
            writeBot(joined.bot(), json);
            if (joined.position() != 0) {
                json.put("position", joined.position());
            }
            return "joined";
        } else if (event instanceof Event.Started started) {
            json.set("order", Json.texts(started.order()));
            return "started";
        } else if (event instanceof Event.Undone undone) {
            json.put("firstSeq", undone.firstSeq())
                    .put("lastSeq", undone.lastSeq())
                    .put("throwCount", undone.throwCount());
            return "undone";
        } else if (event instanceof Event.Finished finished) {
            writeFinished(finished, json);
            return "finished";
        } else if (event instanceof Event.Rematched rematched) {
            json.put("rematchId", rematched.rematchId());
            return "rematched";
        } else if (event instanceof Event.Invited) {
            return "invited";
        } else if (event instanceof Event.Left) {
            return "left";
        } else if (event instanceof Event.Anonymised) {
            return "anonymised";
        } else if (event instanceof Event.TimedOut) {
            return "timedOut";
        } else if (event instanceof Event.Resigned resigned) {
            json.put("reason", Words.of(resigned.cause()));
            return "resigned";
        } else if (event instanceof Event.Created) {
            return "created";
        }
        throw new IllegalArgumentException("No stored form for " + event.getClass());
    }
}
