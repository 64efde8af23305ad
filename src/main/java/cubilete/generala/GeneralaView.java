package cubilete.generala;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaEvent.Rolled;
import cubilete.generala.rules.GeneralaEvent.Scored;
import cubilete.service.Match;
import cubilete.service.View;
import cubilete.table.Narrator;
import cubilete.table.Play;
import cubilete.table.Words;
import java.util.List;

/** Generala as JSON and in sentences. */
final class GeneralaView implements View<Generala> {

    @Override
    public void describe(Match<Generala> match, ObjectNode json) {
        var game = match.game();
        json.put("round", game.round());
        for (var player : json.withArrayProperty("players")) {
            var card = game.card(player.path("name").asText());
            var shown = ((ObjectNode) player).put("total", card.total());
            shown.set("scores", HouseRulesJson.byBox(card.scores()));
            shown.set("open", HouseRulesJson.words(game.rules().openOn(card)));
        }
        if (game.table().isPlaying()) {
            var turn = json.withObjectProperty("turn");
            GeneralaFormat.write(game.turn(), turn);
            turn.putPOJO("options", game.position().options());
        }
    }

    @Override
    public String draw(Generala game) {
        return GeneralaText.draw(game);
    }

    @Override
    public String tell(Play.Moment<Generala> moment) {
        if (moment.event() instanceof Rolled rolled) {
            var held = rolled.heldPositions().stream().map(rolled.dice()::get).toList();
            return rolled.player() + (held.isEmpty() ? "" : " holds " + Words.commas(held) + " and") + " rolls "
                    + Words.commas(rolled.thrown().thrown());
        } else if (moment.event() instanceof Scored scored) {
            var box = Words.of(scored.box());
            return scored.points() == 0
                    ? scored.player() + " crosses out " + box
                    : scored.player() + " writes " + scored.points() + " in " + box
                            + (scored.served() && !scored.box().isNumber() ? ", served" : "");
        }
        return Narrator.tell(moment.event());
    }

    @Override
    public String tell(List<Play.Moment<Generala>> moments) {
        return moments.stream().map(this::tell).collect(joining("\n"));
    }
}
