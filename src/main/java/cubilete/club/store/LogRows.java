package cubilete.club.store;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.club.ClubEvent;
import cubilete.game.codec.ReportCodec;
import cubilete.platform.db.Sql;
import cubilete.platform.json.Json;
import cubilete.platform.stream.EventLog;
import cubilete.text.Words;
import java.util.Collection;
import java.util.List;
import java.util.UUID;

/** Clubs' logs. Events are written name by name, as games' are, and must go on opening. */
public final class LogRows {
    private LogRows() {}

    /** The club must be locked. */
    public static void append(Sql sql, UUID club, int lastSeq, List<ClubEvent> events) {
        sql.update(
                "insert into club_events select ?, ? + n, body from unnest(?::text[]) with ordinality as event(body, n)",
                club,
                lastSeq,
                events.stream().map(LogRows::write).toArray(String[]::new));
    }

    public static List<ClubEvent.Entry> between(Sql sql, UUID club, int after, int last) {
        return sql.list(
                "select seq, body from club_events where club_id = ? and seq > ? and seq <= ? order by seq",
                row -> {
                    var body = row.getString("body");
                    return new ClubEvent.Entry(row.getInt("seq"), read(Json.parse(body)), body.hashCode());
                },
                club,
                after,
                last);
    }

    public static List<EventLog.Head> heads(Sql sql, Collection<UUID> clubs) {
        return sql.list(
                "select id, last_seq, changed_at from clubs where id = any(?) and not deleted",
                row -> new EventLog.Head(Sql.id(row, "id"), row.getInt("last_seq"), Sql.time(row, "changed_at"), null),
                (Object) Sql.array(clubs));
    }

    private static String write(ClubEvent event) {
        var json = Json.object()
                .put("type", Words.of(event.type()))
                .put("at", event.at().toString());
        Json.putText(json, "member", event.member());
        Json.putText(json, "game", event.game());
        Json.putText(json, "gameId", event.gameId());
        Json.putText(json, "deadline", event.deadline());
        if (event.winners() != null) {
            var winners = json.putArray("winners");
            event.winners().forEach(seat -> ReportCodec.write(seat, winners.addObject()));
        }
        if (event.round() != null) {
            json.put("tournament", event.round().tournament().toString())
                    .put("tournamentName", event.round().tournamentName())
                    .put("round", event.round().number());
        }
        return Json.write(json);
    }

    private static ClubEvent read(JsonNode json) {
        return new ClubEvent(
                Json.toWord(json.path("type"), ClubEvent.Type.class),
                Json.toTime(json.path("at")),
                Json.orNull(json.path("member"), Json::toId),
                json.path("game").textValue(),
                Json.orNull(json.path("gameId"), Json::toId),
                Json.orNull(json.path("deadline"), Json::toTime),
                Json.orNull(json.path("winners"), winners -> Json.toList(winners, ReportCodec::readSeat)),
                Json.orNull(
                        json.path("tournament"),
                        id -> new ClubEvent.Round(
                                Json.toId(id),
                                json.path("tournamentName").asText(),
                                json.path("round").intValue())));
    }
}
