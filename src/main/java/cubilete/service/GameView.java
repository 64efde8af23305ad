package cubilete.service;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import cubilete.json.Json;
import cubilete.table.Game;
import cubilete.table.Status;
import cubilete.table.Table;
import cubilete.table.Words;
import java.time.temporal.ChronoUnit;

/** A game as every caller sees it. Nothing here shows a token, or the seed before the end. */
public final class GameView {

    private GameView() {}

    public static <G extends Game<G>> ObjectNode json(Match<G> match) {
        var table = match.table();
        var json = Json.object()
                .put("id", match.id().toString())
                .put("game", match.kind().name())
                .put("version", match.version())
                .put("status", Words.of(table.status()));
        json.set("actions", Json.texts(match.kind().view().actions(match.game())));
        json.putArray("winners");
        TableFormat.writeEnding(table, json);
        if (table.isPlaying()) {
            var turn = json.putObject("turn").put("player", table.current().name());
            if (match.deadline() != null) {
                turn.put("deadline", match.deadline().toString());
            }
        }
        players(table, json);
        json.put("createdAt", match.createdAt().toString());
        TableFormat.write(table.settings(), json);
        json.putRawValue("rules", new RawValue(match.rules()));
        var fairness = json.putObject("fairness").put("commitment", match.seed().commitment());
        if (table.status() == Status.FINISHED) {
            fairness.put("seed", match.seed().reveal());
        }
        match.kind().view().describe(match, json);
        return json;
    }

    static <G extends Game<G>> String text(Match<G> match) {
        var text = new StringBuilder(match.kind().view().draw(match.game()));
        if (match.deadline() != null) {
            text.append("\nThe turn ends at ").append(match.deadline().truncatedTo(ChronoUnit.SECONDS));
        }
        if (match.table().rematchId() != null) {
            text.append("\nRematch: /")
                    .append(match.kind().name())
                    .append('/')
                    .append(match.table().rematchId());
        }
        var actions = String.join("|", match.kind().view().actions(match.game()));
        return text.append("\nNext: POST ")
                .append(match.path())
                .append("/{")
                .append(actions)
                .append("}\n")
                .toString();
    }

    public static <G extends Game<G>> Answer answer(Match<G> match, boolean asText) {
        return new Answer(match.version(), null, asText, asText ? text(match) : Json.write(json(match)));
    }

    private static void players(Table table, ObjectNode json) {
        var players = json.putArray("players");
        var bots = json.putArray("bots");
        for (var player : table.players()) {
            EventFormat.writeBot(
                    player.bot(), players.addObject().put("name", player.name()).put("resigned", player.resigned()));
            if (player.bot() != null) {
                bots.add(Words.of(player.bot()));
            }
        }
        if (table.settings().hasSeats()) {
            table.host().ifPresent(host -> json.put("host", host.name()));
        }
    }
}
