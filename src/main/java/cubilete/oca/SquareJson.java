package cubilete.oca;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.error.Refusal;
import cubilete.game.codec.CommonFields;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Square;
import cubilete.oca.rules.Square.Effect;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.text.Message;
import cubilete.text.Words;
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
                throw Refusal.invalid(at + ".square", "oca.field.square-twice", "square", square.number());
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
            var number = json.path("square");
            if (!number.isInt()) {
                throw refusal;
            }
            throw Refusal.invalid(refusal.faults().stream()
                    .map(fault -> new Refusal.Fault(
                            fault.field(),
                            Message.of("oca.field.of-square", "square", number.intValue(), "message", fault.message())))
                    .toList());
        }
    }

    private static Square read(Fields fields) {
        int number = fields.require(
                "square", Values.number(Board.START + 1, Board.GOAL - 1), Message.of("oca.field.give-square"));
        var name = fields.get("name", CommonFields.NAME).orElse("");
        var effect = fields.require(
                "effect", EFFECT, Message.of("oca.field.give-effect", "choices", List.of(Effect.values())));
        boolean rollAgain = fields.get("rollAgain", Values.FLAG).orElse(false);
        if (effect != Effect.JUMP) {
            fields.forbid("to", "oca.field.only-jump");
        }
        if (effect != Effect.JUMP && rollAgain) {
            fields.forbid("rollAgain", "oca.field.only-jump");
        }
        if (effect != Effect.REST) {
            fields.forbid("turns", "oca.field.only-rest");
        }
        return switch (effect) {
            case JUMP ->
                Square.jump(number, name, fields.require("to", TARGET, Message.of("oca.field.jump-target")), rollAgain);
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
