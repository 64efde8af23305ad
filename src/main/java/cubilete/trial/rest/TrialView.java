package cubilete.trial.rest;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Status;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.rules.Position;
import cubilete.generala.strategy.Move;
import cubilete.platform.json.Json;
import cubilete.text.Words;
import cubilete.trial.TrialState;
import cubilete.trial.play.Report;
import java.util.List;
import java.util.Map;

/** A trial as JSON. */
final class TrialView {
    /** Its fields are named as in a game. */
    private record ShownPosition(
            int game,
            Map<Box, Integer> scores,
            List<Integer> dice,
            int rollsLeft,
            boolean served,
            List<Position.Option> options) {}

    private TrialView() {}

    static ObjectNode of(TrialState state) {
        var trial = state.trial();
        var solitaires = state.solitaires();
        var json = Json.object().put("id", trial.id.toString());
        Json.putText(json, "name", trial.name);
        Json.putText(json, "player", state.player());
        Json.putText(json, "member", trial.memberId);
        json.put("status", Words.of(solitaires.areOver() ? Status.FINISHED : Status.PLAYING))
                .put("games", trial.games)
                .set("rules", Json.parse(trial.rules));
        Json.putText(json, "seed", state.seed())
                .put("step", solitaires.step())
                .putPOJO(
                        "positions",
                        solitaires.unfinished().stream()
                                .map(each -> position(each.game(), each.position()))
                                .toList());
        state.report().ifPresent(report -> add(report, solitaires.deal().rules(), json.putObject("report")));
        return json;
    }

    private static void add(Report report, HouseRules rules, ObjectNode json) {
        json.put("skill", report.skill()).put("mean", report.mean());
        if (report.skillMargin() != null) {
            json.put("skillMargin", report.skillMargin()).put("meanMargin", report.meanMargin());
        }
        var mistakes = json.put("par", report.par())
                .put("expectedMean", report.expectedMean())
                .putPOJO("rivals", report.rivals())
                .putPOJO("histogram", report.histogram())
                .putArray("mistakes");
        for (var mistake : report.mistakes()) {
            var shown = mistakes.addObject().putPOJO("position", position(mistake.game(), mistake.position(rules)));
            add(mistake.move(), shown.putObject("move"));
            add(mistake.best(), shown.putObject("best"));
            shown.put("cost", mistake.cost());
        }
    }

    /** As a request gives it. */
    private static void add(Move move, ObjectNode json) {
        if (move.box() != null) {
            json.putPOJO("box", move.box());
        } else if (!move.holdFaces().isEmpty()) {
            json.putPOJO("holdFaces", move.holdFaces());
        }
    }

    private static ShownPosition position(int game, Position position) {
        var turn = position.turn();
        return new ShownPosition(
                game, position.card().scores(), turn.dice(), turn.rollsLeft(), turn.served(), position.options());
    }
}
