package cubilete.generala;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Event;
import cubilete.engine.Narrator;
import cubilete.engine.Play;
import cubilete.game.GameRenderer;
import cubilete.game.StoredGame;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaEvent;
import cubilete.generala.rules.GeneralaEvent.Rolled;
import cubilete.generala.rules.GeneralaEvent.Scored;
import cubilete.text.Language;
import cubilete.text.Message;
import java.util.List;

/** Generala as JSON and in sentences. */
final class GeneralaRenderer implements GameRenderer<Generala> {

    @Override
    public void describe(StoredGame<Generala> stored, ObjectNode json) {
        var game = stored.state();
        json.put("round", game.round());
        for (var player : json.withArrayProperty("players")) {
            var card = game.card(player.path("name").asText());
            var shown = ((ObjectNode) player).put("total", card.total());
            shown.set("scores", HouseRulesJson.byBox(card.scores()));
            shown.set("open", HouseRulesJson.words(game.rules().openOn(card)));
        }
        if (game.table().hasTurn()) {
            var turn = json.withObjectProperty("turn");
            GeneralaCodec.write(game.turn(), turn);
            turn.putPOJO("options", game.position().options());
        }
    }

    @Override
    public String draw(Generala game, Language language) {
        return new GeneralaText(game, language).draw();
    }

    @Override
    public Message tell(Event event, Generala game) {
        if (event instanceof Rolled rolled) {
            var held = rolled.heldPositions().stream().map(rolled.dice()::get).toList();
            return held.isEmpty()
                    ? Narrator.tell(rolled.player(), rolled.thrown())
                    : Message.of(
                            "generala.held-and-rolled",
                            "player",
                            rolled.player(),
                            "held",
                            held,
                            "dice",
                            rolled.thrown().thrown());
        } else if (event instanceof Scored scored) {
            var written = scored.served() && !scored.box().isNumber() ? "generala.scored-served" : "generala.scored";
            return Message.of(
                    scored.points() == 0 ? "generala.crossed-out" : written,
                    "player",
                    scored.player(),
                    "points",
                    scored.points(),
                    "box",
                    scored.box());
        } else if (event instanceof GeneralaEvent.Corrected corrected) {
            return tell(corrected);
        }
        return Narrator.tell(event);
    }

    @Override
    public Message tell(List<Play.Moment<Generala>> moments) {
        return Message.lines(moments.stream().map(moment -> tell(moment)).toList());
    }

    private static Message tell(GeneralaEvent.Corrected corrected) {
        var change = Message.of(
                corrected.from() == corrected.box() ? "generala.corrected" : "generala.moved",
                "player",
                corrected.player(),
                "from",
                corrected.from(),
                "box",
                corrected.box(),
                "points",
                corrected.points(),
                "previous",
                corrected.previousPoints());
        var winners = corrected.winners();
        return winners.isEmpty()
                ? change
                : Message.of(
                        "join.sentences",
                        "parts",
                        List.of(change, Message.of("table.won", "winners", winners, "count", winners.size())));
    }
}
