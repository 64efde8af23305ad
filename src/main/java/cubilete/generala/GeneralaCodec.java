package cubilete.generala;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Event;
import cubilete.engine.Table;
import cubilete.game.GameCodec;
import cubilete.game.codec.EventCodec;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaEvent.Corrected;
import cubilete.generala.rules.GeneralaEvent.Rolled;
import cubilete.generala.rules.GeneralaEvent.Scored;
import cubilete.generala.rules.Turn;
import cubilete.platform.json.Json;
import cubilete.text.Words;
import java.util.HashMap;

/** How Generala's cards, dice and events are stored. */
final class GeneralaCodec implements GameCodec<Generala> {

    @Override
    public Generala read(Table table, String rulesJson, JsonNode state) {
        var houseRules = HouseRulesJson.STORED.apply(rulesJson);
        var turn = state.path("turn");
        return new Generala(
                table,
                houseRules,
                Json.toMap(state.path("cards"), GeneralaCodec::readCard),
                turn.isMissingNode()
                        ? Turn.fresh(houseRules)
                        : new Turn(
                                Json.toNumbers(turn.path("dice")),
                                Json.toNumbers(turn.path("heldPositions")),
                                turn.path("rollsLeft").intValue(),
                                turn.path("served").booleanValue()));
    }

    @Override
    public void write(Generala game, ObjectNode state) {
        var cards = state.putObject("cards");
        game.cards().forEach((player, card) -> cards.set(player, HouseRulesJson.byBox(card.scores())));
        write(game.turn(), state.putObject("turn"));
    }

    /** The API shows a turn by the same names. */
    static void write(Turn turn, ObjectNode json) {
        json.set("dice", Json.numbers(turn.dice()));
        json.set("heldPositions", Json.numbers(turn.heldPositions()));
        json.put("rollsLeft", turn.rollsLeft()).put("served", turn.served());
    }

    @Override
    public void write(Event.Step step, ObjectNode json) {
        if (step instanceof Rolled rolled) {
            EventCodec.writeThrow(rolled.thrown(), json);
            json.set("dice", Json.numbers(rolled.dice()));
            json.set("heldPositions", Json.numbers(rolled.heldPositions()));
        } else if (step instanceof Scored scored) {
            json.put("type", "scored").put("box", Words.of(scored.box())).put("points", scored.points());
            json.put("served", scored.served()).set("dice", Json.numbers(scored.dice()));
        } else if (step instanceof Corrected corrected) {
            json.put("type", "corrected").put("box", Words.of(corrected.box())).put("points", corrected.points());
            if (corrected.from() != corrected.box()) {
                json.put("from", Words.of(corrected.from()));
            }
            json.put("previousPoints", corrected.previousPoints())
                    .putPOJO("totals", corrected.totals())
                    .putPOJO("places", corrected.places())
                    .set("winners", Json.texts(corrected.winners()));
        } else {
            throw new IllegalArgumentException("Generala has no event " + step.getClass());
        }
    }

    @Override
    public Event.Step read(String type, String player, JsonNode json) {
        var dice = Json.toNumbers(json.path("dice"));
        return switch (type) {
            case "rolled" ->
                new Rolled(player, EventCodec.readThrow(json), dice, Json.toNumbers(json.path("heldPositions")));
            case "scored" ->
                new Scored(
                        player,
                        Json.toWord(json.path("box"), Box.class),
                        json.path("points").intValue(),
                        json.path("served").booleanValue(),
                        dice);
            case "corrected" ->
                new Corrected(
                        player,
                        Json.toWord(json.path(json.has("from") ? "from" : "box"), Box.class),
                        Json.toWord(json.path("box"), Box.class),
                        json.path("points").intValue(),
                        json.path("previousPoints").intValue(),
                        Json.toMap(json.path("totals"), JsonNode::intValue),
                        Json.toMap(json.path("places"), JsonNode::intValue),
                        Json.toTexts(json.path("winners")));
            default -> throw new IllegalArgumentException("Generala has no event " + type);
        };
    }

    private static Card readCard(JsonNode json) {
        var scores = new HashMap<Box, Integer>();
        json.properties()
                .forEach(entry -> scores.put(
                        Words.parse(Box.class, entry.getKey()), entry.getValue().intValue()));
        return new Card(scores);
    }
}
