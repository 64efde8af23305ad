package cubilete.oca;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.error.Reason;
import cubilete.error.Refusal;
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

/**
 * The special squares of a board as JSON.
 *
 * @param name reads a square's name
 */
record SquareJson(int lastSquare, Value<String> name) implements Value<List<Square>> {

    private static final Value<Effect> EFFECT = Values.word(Effect.class);
    private static final Value<Integer> TURNS = Values.number(1, Square.MAX_TURNS);

    static void write(Square square, ObjectNode json) {
        json.put("square", square.number());
        if (!square.name().isEmpty()) {
            json.put("name", square.name());
        }
        json.put("effect", Words.of(square.effect()));
        if (square.effect() == Effect.JUMP) {
            json.put("to", square.to()).put("rollAgain", square.rollAgain());
        }
        if (square.turns() > 0) {
            json.put("turns", square.turns());
        }
    }

    Value<Integer> target() {
        return Values.number(Board.START, lastSquare);
    }

    @Override
    public List<Square> read(String path, JsonNode json) {
        var seen = new HashSet<Integer>();
        Value<Square> once = (at, item) -> {
            var square = readNamingIt(at, item);
            if (!seen.add(square.number())) {
                throw Reason.REPEATED.at(at + ".square", "oca.field.square-twice", "square", square.number());
            }
            return square;
        };
        return Values.list(lastSquare - 1, once).read(path, json);
    }

    /** People know a square by its number, not by its place in the list. */
    private Square readNamingIt(String path, JsonNode json) {
        try {
            return Form.of("square name effect to rollAgain turns", this::square)
                    .read(path, json);
        } catch (Refusal refusal) {
            var number = json.path("square");
            if (!number.isInt()) {
                throw refusal;
            }
            throw Refusal.invalid(refusal.faults().stream()
                    .map(fault -> new Refusal.Fault(
                            fault.field(),
                            fault.reason(),
                            Message.of("oca.field.of-square", "square", number.intValue(), "message", fault.message())))
                    .toList());
        }
    }

    private Square square(Fields fields) {
        int number = fields.require(
                "square",
                Values.number(Board.START + 1, lastSquare - 1),
                Message.of("oca.field.give-square", "max", lastSquare - 1));
        var called = fields.get("name", name).orElse("");
        var effect = fields.require(
                "effect", EFFECT, Message.of("oca.field.give-effect", "choices", List.of(Effect.values())));
        boolean rollAgain = fields.get("rollAgain", Values.FLAG).orElse(false);
        if (effect != Effect.JUMP) {
            fields.forbid("to", "oca.field.only-jump", "other", "effect");
        }
        if (effect != Effect.JUMP && rollAgain) {
            fields.forbid("rollAgain", "oca.field.only-jump", "other", "effect");
        }
        if (effect != Effect.REST && effect != Effect.JUMP) {
            fields.forbid("turns", "oca.field.only-rest", "other", "effect");
        }
        return switch (effect) {
            case JUMP -> jump(fields, number, called, rollAgain);
            case REPEAT -> Square.repeat(number, called);
            case REST -> Square.rest(number, called, fields.get("turns", TURNS).orElse(1));
            case TRAP -> Square.trap(number, called);
        };
    }

    private Square jump(Fields fields, int number, String called, boolean rollAgain) {
        if (rollAgain) {
            fields.forbid("turns", "field.excludes", "other", "rollAgain");
        }
        var turns = fields.get("turns", TURNS);
        int to = fields.require("to", target(), Message.of("oca.field.jump-target"));
        return turns.isPresent()
                ? Square.jumpAndRest(number, called, to, turns.get())
                : Square.jump(number, called, to, rollAgain);
    }
}
