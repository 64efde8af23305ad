package cubilete.oca;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.json.Json;
import cubilete.oca.commands.Commentary;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaEvent;
import cubilete.service.Match;
import cubilete.service.View;
import cubilete.table.Play;
import cubilete.table.Words;
import java.util.ArrayList;
import java.util.List;

/** Oca as JSON, as a drawing and in sentences. */
final class OcaView implements View<Oca> {

    @Override
    public void describe(Match<Oca> match, ObjectNode json) {
        var game = match.game();
        for (var player : json.withArrayProperty("players")) {
            var name = player.path("name").asText();
            var piece = game.piece(name);
            var shown = ((ObjectNode) player).put("position", piece.square());
            if (!player.path("resigned").booleanValue()) {
                game.waiting(name).ifPresent(reason -> {
                    var waiting = shown.putObject("waiting").put("reason", Words.of(reason));
                    if (reason == OcaEvent.Wait.REST) {
                        waiting.put("turnsLeft", piece.rest());
                    }
                });
            }
        }
        // A computer player who joined has made the order strict.
        if (game.board().turnOrder() == Board.TurnOrder.FREE && !game.freeOrder()) {
            json.set(
                    "rules",
                    ((ObjectNode) Json.parse(match.rules())).put("turnOrder", Words.of(Board.TurnOrder.STRICT)));
        }
    }

    /** Commands are another way to move and, without seats, to join. */
    @Override
    public List<String> actions(Oca game) {
        var actions = new ArrayList<>(game.actions());
        if (actions.contains("move")
                || (actions.contains("players") && !game.table().settings().hasSeats())) {
            actions.add(1, "commands");
        }
        return actions;
    }

    @Override
    public String draw(Oca game) {
        return OcaText.draw(game);
    }

    @Override
    public String tell(Play.Moment<Oca> moment) {
        return Commentary.sentence(moment);
    }

    @Override
    public String tell(List<Play.Moment<Oca>> moments) {
        return Commentary.reply(moments);
    }
}
