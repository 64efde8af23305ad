package cubilete.oca;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.json.Fields;
import cubilete.json.Form;
import cubilete.json.Value;
import cubilete.json.Values;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Square;
import cubilete.oca.rules.Square.Effect;
import cubilete.table.Refusal;
import cubilete.table.Words;
import java.util.HashSet;
import java.util.List;

/** The special squares of a board as JSON. */
final class SquareJson {

    static final Value<Integer> TARGET = Values.number(Board.START, Board.GOAL);
    static final Value<List<Square>> LIST = SquareJson::readAll;

    private static final Value<Effect> EFFECT = Values.word(Effect.class);
    private static final Form<Square> SQUARE = Form.of("square name effect to rollAgain turns", SquareJson::read);

    private SquareJson() {}

    static void write(Square square, ObjectNode json) {
        json.put("square", square.number());
        if (!square.name().isEmpty()) {
            json.put("name", square.name());
        }
        json.put("effect", Words.of(square.effect()));
        if (square.effect() == Effect.JUMP) {
            json.put("to", square.to()).put("rollAgain", square.rollAgain());
        } else if (square.effect() == Effect.REST) {
            json.put("turns", square.turns());
        }
    }

    private static List<Square> readAll(String path, JsonNode json) {
        var seen = new HashSet<Integer>();
        Value<Square> once = (at, item) -> {
            var square = readNamingIt(at, item);
            if (!seen.add(square.number())) {
                throw Refusal.invalid(at + ".square", "lists square " + square.number() + " twice. List each once");
            }
            return square;
        };
        return Values.list(Board.GOAL - 1, once).read(path, json);
    }

    /** People know a square by its number, not by its place in the list. */
    private static Square readNamingIt(String path, JsonNode json) {
        try {
            return SQUARE.read(path, json);
        } catch (Refusal refusal) {
            var which = json.path("square").isInt()
                    ? "(square " + json.path("square").intValue() + ") "
                    : "";
            throw Refusal.invalid(refusal.faults().stream()
                    .map(fault -> new Refusal.Fault(fault.field(), which + fault.message()))
                    .toList());
        }
    }

    private static Square read(Fields fields) {
        int number =
                fields.require("square", Values.number(Board.START + 1, Board.GOAL - 1), "Give a square from 1 to 62");
        var name = fields.get("name", Values.NAME).orElse("");
        var effect = fields.require("effect", EFFECT, "Give one of: " + Words.list(List.of(Effect.values())));
        boolean rollAgain = fields.get("rollAgain", Values.FLAG).orElse(false);
        if (effect != Effect.JUMP) {
            fields.forbid("to", "goes only with a jump");
        }
        if (effect != Effect.JUMP && rollAgain) {
            fields.forbid("rollAgain", "goes only with a jump");
        }
        if (effect != Effect.REST) {
            fields.forbid("turns", "goes only with a rest");
        }
        return switch (effect) {
            case JUMP ->
                Square.jump(
                        number,
                        name,
                        fields.require("to", TARGET, "Give the square that the jump leads to"),
                        rollAgain);
            case REPEAT -> Square.repeat(number, name);
            case REST ->
                Square.rest(
                        number,
                        name,
                        fields.get("turns", Values.number(1, Square.MAX_TURNS)).orElse(1));
            case TRAP -> Square.trap(number, name);
        };
    }
}
