package cubilete.oca;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Event;
import cubilete.engine.Play;
import cubilete.game.GameRenderer;
import cubilete.game.StoredGame;
import cubilete.oca.commands.Commentary;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaEvent;
import cubilete.platform.json.Json;
import cubilete.text.Language;
import cubilete.text.Message;
import cubilete.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Oca as JSON, as a drawing and in sentences. */
final class OcaRenderer implements GameRenderer<Oca> {

    @Override
    public void describe(StoredGame<Oca> stored, ObjectNode json) {
        var game = stored.state();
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
            var rules = (ObjectNode) Json.parse(stored.rules());
            json.set("rules", rules.put("turnOrder", Words.of(Board.TurnOrder.STRICT)));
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
    public String draw(Oca game, Language language) {
        return new OcaText(game, language).draw();
    }

    @Override
    public Message tell(Event event, Oca game) {
        return Commentary.sentence(event, game.board());
    }

    @Override
    public Message tell(Play.Moment<Oca> moment) {
        return Commentary.sentence(moment);
    }

    @Override
    public Message tell(List<Play.Moment<Oca>> moments) {
        return Commentary.reply(moments);
    }
}
