package cubilete.generala.rest;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.generala.strategy.Advice;
import cubilete.generala.strategy.Choice;
import cubilete.generala.strategy.Review;
import cubilete.platform.json.Json;
import cubilete.text.Words;

/** Advice and reviews as JSON. A move names the route that plays it, and has that route's field. */
final class StrategyView {

    private StrategyView() {}

    static ObjectNode of(Advice advice) {
        var json = Json.object().put("expectedTotal", advice.expectedTotal());
        json.putArray("moves")
                .addAll(advice.moves().stream().map(StrategyView::move).toList());
        return json;
    }

    static ObjectNode of(Review review) {
        var json = Json.object();
        var players = json.putArray("players");
        for (var player : review.players()) {
            var decisions = players.addObject()
                    .put("name", player.name())
                    .put("total", player.total())
                    .put("par", player.par())
                    .put("luck", player.luck())
                    .put("skill", player.skill())
                    .put("unplayed", player.unplayed())
                    .put("turns", player.turns())
                    .put("complete", player.complete())
                    .putPOJO("course", player.course())
                    .putArray("decisions");
            for (var decision : player.decisions()) {
                var shown = decisions
                        .addObject()
                        .put("round", decision.round())
                        .put("seq", decision.seq())
                        .put("cost", decision.cost());
                if (decision.byClock()) {
                    shown.put("byClock", true);
                }
                Json.putText(shown, "by", decision.by());
                shown.set("played", move(decision.played()));
                shown.set("best", move(decision.best()));
            }
        }
        return json;
    }

    private static ObjectNode move(Choice choice) {
        var json = Json.object();
        if (choice.box() == null) {
            json.put("action", "roll").set("holdFaces", Json.numbers(choice.holdFaces()));
        } else {
            json.put("action", "score").put("box", Words.of(choice.box())).put("points", choice.points());
        }
        return json.put("expectedTotal", choice.expectedTotal());
    }
}
