package cubilete.club.log;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CaseFormat;
import com.google.common.collect.Lists;
import cubilete.club.MemberNames;
import cubilete.platform.json.Json;
import cubilete.text.Language;
import cubilete.text.Message;
import cubilete.text.Words;
import java.util.List;

/** A club's events as the API shows them. Names come first, since every language shares them. */
public final class ClubEventView {
    private ClubEventView() {}

    public static ObjectNode page(List<ClubEvent.Entry> entries, MemberNames names, boolean more, Language language) {
        var events = Lists.transform(entries, entry -> worded(json(entry, names), language));
        return Json.object().putPOJO("events", events).put("more", more);
    }

    /** With no {@code message} yet. */
    public static ObjectNode json(ClubEvent.Entry entry, MemberNames names) {
        var event = entry.event();
        var json = Json.object()
                .put("seq", entry.seq())
                .put("type", Words.of(event.type()))
                .put("at", event.at().toString())
                .putNull("message");
        Json.putText(json, "game", event.game());
        Json.putText(json, "gameId", event.gameId());
        if (event.member() != null) {
            json.put("member", event.member().toString()).put("name", names.of(event.member()));
        }
        if (event.winners() != null) {
            json.set(
                    "winners",
                    Json.texts(event.winners().stream().map(names::of).toList()));
        }
        if (event.tournament() != null) {
            json.put("tournament", event.tournament().toString())
                    .put("tournamentName", event.tournamentName())
                    .put("round", event.round());
        }
        return Json.putText(json, "deadline", event.deadline());
    }

    /** Adds the {@code message}. */
    public static ObjectNode worded(ObjectNode json, Language language) {
        var winners = Json.toTexts(json.path("winners"));
        var key = switch (Json.toWord(json.path("type"), ClubEvent.Type.class)) {
            case MEMBER_JOINED -> "club.log.joined";
            case MEMBER_CHANGED -> "club.log.changed";
            case MEMBER_LEFT -> "club.log.left";
            case CODE_ISSUED -> "club.log.code-issued";
            case GAME_CREATED -> "club.log.created";
            case INVITED -> "club.log.invited";
            case SEAT_LEFT -> "club.log.seat-left";
            case PLAYER_RESIGNED -> "club.log.resigned";
            case GAME_STARTED -> "club.log.started";
            case TURN_STARTED -> "club.log.turn";
            case GAME_FINISHED -> "club.log.finished";
            case GAME_REOPENED -> "club.log.reopened";
            case GAME_CORRECTED -> winners.isEmpty() ? "club.log.corrected" : "club.log.result-corrected";
            case GAME_DELETED -> "club.log.deleted";
            case RESULTS_CHANGED -> "club.log.results-changed";
            case PLAYER_ENTERED -> "club.log.entered";
            case PLAYER_WITHDREW -> "club.log.withdrew";
            case TOURNAMENT_CREATED -> "club.log.tournament-created";
            case TOURNAMENT_CHANGED -> "club.log.tournament-changed";
            case TOURNAMENT_DELETED -> "club.log.tournament-deleted";
            case ROUND_STARTED -> "club.log.round-started";
            case ROUND_FINISHED -> "club.log.round-finished";
            case TOURNAMENT_FINISHED -> "club.log.tournament-finished";
        };
        var game = CaseFormat.LOWER_CAMEL.to(
                CaseFormat.UPPER_CAMEL, json.path("game").asText());
        var message = json.has("tournament")
                ? Message.of(
                        key,
                        "name",
                        json.path("tournamentName").asText(),
                        "player",
                        json.path("name").asText(),
                        "round",
                        json.path("round").intValue(),
                        "outcome",
                        outcome(winners))
                : Message.of(key, "name", json.path("name").asText(), "game", game, "outcome", outcome(winners));
        return json.put("message", language.say(message));
    }

    public static Message outcome(List<String> winners) {
        return winners.isEmpty()
                ? Message.of("club.view.no-winner")
                : Message.of("table.won", "winners", winners, "count", winners.size());
    }
}
