package cubilete.game.codec;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Status;
import cubilete.game.GameReport;
import cubilete.platform.json.Json;
import cubilete.text.Words;

/** The stored form of reports. A club keeps their summaries, so it is as lasting as a game's. */
public final class ReportCodec {
    private ReportCodec() {}

    public static String write(GameReport report) {
        var json = Json.object().put("at", report.at().toString());
        var news = json.putArray("news");
        report.news()
                .forEach(each ->
                        Json.putText(news.addObject().put("type", Words.of(each.type())), "member", each.member()));
        if (report.summary() != null) {
            json.set("game", write(report.summary()));
        }
        return Json.write(json);
    }

    public static GameReport read(String stored) {
        var json = Json.parse(stored);
        return new GameReport(
                Json.toTime(json.path("at")),
                Json.toList(
                        json.path("news"),
                        each -> new GameReport.News(
                                Json.toWord(each.path("type"), GameReport.Happening.class),
                                Json.orNull(each.path("member"), Json::toId))),
                Json.orNull(json.path("game"), ReportCodec::readSummary));
    }

    public static ObjectNode write(GameReport.Summary game) {
        var json = Json.object()
                .put("kind", game.kind())
                .put("status", Words.of(game.status()))
                .put("rated", game.rated())
                .put("createdAt", game.createdAt().toString());
        var players = json.putArray("players");
        game.players().forEach(seat -> write(seat, players.addObject()));
        json.putPOJO("invited", game.invited()).putPOJO("everyone", game.everyone());
        Json.putText(json, "toPlay", game.toPlay());
        return Json.putText(json, "deadline", game.deadline());
    }

    public static GameReport.Summary readSummary(JsonNode json) {
        return new GameReport.Summary(
                json.path("kind").asText(),
                Json.toWord(json.path("status"), Status.class),
                json.path("rated").booleanValue(),
                Json.toTime(json.path("createdAt")),
                Json.toList(json.path("players"), ReportCodec::readSeat),
                Json.toList(json.path("invited"), Json::toId),
                Json.toList(json.path("everyone"), Json::toId),
                Json.orNull(json.path("toPlay"), Json::toId),
                Json.orNull(json.path("deadline"), Json::toTime));
    }

    public static ObjectNode write(GameReport.Seat seat, ObjectNode json) {
        Json.putText(json, "member", seat.member());
        EventCodec.writeBot(seat.bot(), json);
        Json.putText(json, "botName", seat.botName());
        if (seat.resigned()) {
            json.put("resigned", true);
        }
        if (seat.won()) {
            json.put("won", true);
        }
        if (seat.finish() != null) {
            json.put("place", seat.finish().place()).put("points", seat.finish().points());
        }
        return seat.total() == null ? json : json.put("total", seat.total());
    }

    public static GameReport.Seat readSeat(JsonNode json) {
        return new GameReport.Seat(
                Json.orNull(json.path("member"), Json::toId),
                EventCodec.readBot(json),
                json.path("botName").textValue(),
                json.path("resigned").booleanValue(),
                json.path("won").booleanValue(),
                Json.orNull(json.path("total"), JsonNode::intValue),
                Json.orNull(
                        json.path("place"),
                        place -> new GameReport.Finish(
                                place.intValue(), json.path("points").intValue())));
    }
}
