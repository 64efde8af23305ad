package cubilete.generala;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Narrator;
import cubilete.engine.Play;
import cubilete.game.GameRenderer;
import cubilete.game.StoredGame;
import cubilete.generala.rules.Generala;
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
        if (game.table().isPlaying()) {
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
    public Message tell(Play.Moment<Generala> moment) {
        if (moment.event() instanceof Rolled rolled) {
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
        } else if (moment.event() instanceof Scored scored) {
            var written = scored.served() && !scored.box().isNumber() ? "generala.scored-served" : "generala.scored";
            return Message.of(
                    scored.points() == 0 ? "generala.crossed-out" : written,
                    "player",
                    scored.player(),
                    "points",
                    scored.points(),
                    "box",
                    scored.box().label());
        }
        return Narrator.tell(moment.event());
    }

    @Override
    public Message tell(List<Play.Moment<Generala>> moments) {
        return Message.lines(moments.stream().map(this::tell).toList());
    }
}
