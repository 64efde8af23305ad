package cubilete.oca;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Event;
import cubilete.engine.Table;
import cubilete.game.GameCodec;
import cubilete.game.codec.EventCodec;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Leg;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaEvent;
import cubilete.oca.rules.Piece;
import cubilete.platform.json.Json;
import cubilete.text.Words;
import java.util.function.Function;

/** How Oca's pieces and events are stored. */
final class OcaCodec implements GameCodec<Oca> {

    private final Function<String, Board> boards = GameCodec.remembering(BoardJson.STORED);

    @Override
    public Oca read(Table table, String rules, JsonNode state) {
        var pieces = Json.toMap(
                state.path("pieces"),
                piece -> new Piece(
                        piece.path("square").intValue(), piece.path("rest").intValue()));
        return new Oca(table, boards.apply(rules), pieces);
    }

    @Override
    public void write(Oca game, ObjectNode state) {
        var pieces = state.putObject("pieces");
        game.pieces()
                .forEach((player, piece) ->
                        pieces.putObject(player).put("square", piece.square()).put("rest", piece.rest()));
    }

    @Override
    public void write(Event.Step step, ObjectNode json) {
        if (step instanceof OcaEvent.Rolled rolled) {
            EventCodec.writeThrow(rolled.thrown(), json);
            json.put("rollAgain", rolled.rollAgain());
        } else if (step instanceof OcaEvent.Moved moved) {
            var leg = moved.leg();
            json.put("type", "moved")
                    .put("from", leg.from())
                    .put("to", leg.to())
                    .put("cause", Words.of(leg.cause()));
        } else if (step instanceof OcaEvent.Rested rested) {
            json.put("type", "rested").put("square", rested.square()).put("turns", rested.turns());
        } else if (step instanceof OcaEvent.Trapped trapped) {
            json.put("type", "trapped").put("square", trapped.square());
        } else if (step instanceof OcaEvent.Released released) {
            json.put("type", "released").put("square", released.square());
        } else if (step instanceof OcaEvent.Skipped skipped) {
            json.put("type", "skipped").put("square", skipped.square()).put("reason", Words.of(skipped.reason()));
        } else {
            throw new IllegalArgumentException("Oca has no event " + step.getClass());
        }
    }

    @Override
    public Event.Step read(String type, String player, JsonNode json) {
        int square = json.path("square").intValue();
        return switch (type) {
            case "rolled" ->
                new OcaEvent.Rolled(
                        player,
                        EventCodec.readThrow(json),
                        json.path("rollAgain").booleanValue());
            case "moved" ->
                new OcaEvent.Moved(
                        player,
                        new Leg(
                                json.path("from").intValue(),
                                json.path("to").intValue(),
                                Json.toWord(json.path("cause"), Leg.Cause.class)));
            case "rested" ->
                new OcaEvent.Rested(player, square, json.path("turns").intValue());
            case "trapped" -> new OcaEvent.Trapped(player, square);
            case "released" -> new OcaEvent.Released(player, square);
            case "skipped" ->
                new OcaEvent.Skipped(player, square, Json.toWord(json.path("reason"), OcaEvent.Wait.class));
            default -> throw new IllegalArgumentException("Oca has no event " + type);
        };
    }
}
