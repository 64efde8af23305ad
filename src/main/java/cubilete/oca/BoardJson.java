package cubilete.oca;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.error.Refusal;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Board.Occupied;
import cubilete.oca.rules.Board.TurnOrder;
import cubilete.oca.rules.OcaPreset;
import cubilete.oca.rules.Opening;
import cubilete.oca.rules.Square;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.Json;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.text.Message;
import cubilete.text.Words;
import java.util.HashSet;
import java.util.List;

/** A board as JSON. Requests, answers and the store all use this one form. */
public final class BoardJson {

    private static final String FIELDS = "preset diceCount dieFaces maxSuppliedDie turnOrder occupied squares openings";

    public static final Form<Board> BOARD = Form.of(FIELDS, fields -> read(preset(fields), fields, false));

    private static final Value<OcaPreset> PRESET = Values.word(OcaPreset.class);
    private static final Value<TurnOrder> TURN_ORDER = Values.word(TurnOrder.class);
    private static final Value<Occupied> OCCUPIED = Values.word(Occupied.class);

    /** Enough for every pair of faces. */
    private static final int MAX_OPENINGS = 78;

    private BoardJson() {}

    static Form<ObjectNode> inFull(boolean needsTurns) {
        return Form.of(FIELDS, fields -> {
            var preset = preset(fields);
            return write(preset, read(preset, fields, needsTurns));
        });
    }

    private static OcaPreset preset(Fields fields) {
        return fields.get("preset", PRESET).orElse(OcaPreset.BRIDGE);
    }

    private static Board read(OcaPreset preset, Fields fields, boolean needsTurns) {
        var base = preset.board();
        int diceCount = fields.get("diceCount", Values.number(1, 2)).orElse(base.diceCount());
        int dieFaces = fields.get("dieFaces", Values.number(2, Board.MAX_FACES)).orElse(base.dieFaces());
        // A preset that takes no larger dice than its own goes on doing so when its own change.
        int maxSuppliedDie = fields.get("maxSuppliedDie", Values.number(dieFaces, Board.MAX_FACES))
                .orElse(base.maxSuppliedDie() == base.dieFaces() ? dieFaces : base.maxSuppliedDie());
        var squares = fields.get("squares", SquareJson.LIST).orElse(base.squares());
        boolean strict = needsTurns || squares.stream().anyMatch(Square::needsStrictOrder);
        var turnOrder = fields.get("turnOrder", TURN_ORDER).orElse(strict ? TurnOrder.STRICT : base.turnOrder());
        if (strict && turnOrder == TurnOrder.FREE) {
            fields.forbid("turnOrder", "oca.field.needs-turns");
        }
        var openings = fields.get("openings", openings(diceCount, maxSuppliedDie))
                .orElse(base.openings().stream()
                        .filter(opening -> opening.canBeThrown(diceCount, maxSuppliedDie))
                        .toList());
        var board = new Board(
                diceCount,
                dieFaces,
                maxSuppliedDie,
                turnOrder,
                fields.get("occupied", OCCUPIED).orElse(base.occupied()),
                squares,
                openings);
        if (!board.canBeWon()) {
            throw Refusal.invalid("squares", "oca.field.unwinnable");
        }
        return board;
    }

    private static Value<List<Opening>> openings(int diceCount, int maxDie) {
        var seen = new HashSet<List<Integer>>();
        return Values.list(MAX_OPENINGS, Form.of("dice to", fields -> {
            var opening = new Opening(
                    fields.list("dice", diceCount, Values.number(1, maxDie)),
                    fields.require("to", SquareJson.TARGET, Message.of("oca.field.opening-target")));
            if (!opening.canBeThrown(diceCount, maxDie)) {
                throw Refusal.invalid("dice", "oca.field.opening-dice", "count", diceCount);
            }
            if (!seen.add(opening.dice())) {
                throw Refusal.invalid("dice", "oca.field.opening-twice", "dice", opening.dice());
            }
            return opening;
        }));
    }

    private static ObjectNode write(OcaPreset preset, Board board) {
        var json = Json.object()
                .put("preset", Words.of(preset))
                .put("diceCount", board.diceCount())
                .put("dieFaces", board.dieFaces())
                .put("maxSuppliedDie", board.maxSuppliedDie())
                .put("turnOrder", Words.of(board.turnOrder()))
                .put("occupied", Words.of(board.occupied()));
        var squares = json.putArray("squares");
        board.squares().forEach(square -> SquareJson.write(square, squares.addObject()));
        var openings = json.putArray("openings");
        board.openings()
                .forEach(opening ->
                        openings.addObject().put("to", opening.to()).set("dice", Json.numbers(opening.dice())));
        return json;
    }
}
