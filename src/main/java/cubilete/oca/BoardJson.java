package cubilete.oca;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.error.Reason;
import cubilete.game.codec.CommonFields;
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
import java.util.stream.Stream;

/** A board as JSON. Requests, answers and the store all use this one form. */
public final class BoardJson {

    private static final String FIELDS =
            "preset diceCount dieFaces maxSuppliedDie turnOrder occupied squares openings lastSquare exactFinish oneDieFrom";

    public static final Form<Board> BOARD =
            Form.of(FIELDS, fields -> winnable(read(preset(fields), fields, false, CommonFields.NAME)));

    /** It was searched for a way to win before it was stored. */
    static final Form<Board> STORED = Form.of(FIELDS, fields -> read(preset(fields), fields, false, CommonFields.NAME));

    private static final Value<OcaPreset> PRESET = Values.word(OcaPreset.class);
    private static final Value<TurnOrder> TURN_ORDER = Values.word(TurnOrder.class);
    private static final Value<Occupied> OCCUPIED = Values.word(Occupied.class);

    static final int MAX_LAST_SQUARE = 120;

    private static final Value<Integer> LAST_SQUARE = Values.number(20, MAX_LAST_SQUARE);

    /** Enough for every pair of faces. */
    private static final int MAX_OPENINGS = 78;

    private BoardJson() {}

    static Form<ObjectNode> inFull(boolean needsTurns) {
        return Form.of(FIELDS, fields -> {
            var preset = preset(fields);
            return write(preset, winnable(read(preset, fields, needsTurns, CommonFields.NEW_NAME)));
        });
    }

    private static OcaPreset preset(Fields fields) {
        return fields.get("preset", PRESET).orElse(OcaPreset.BRIDGE);
    }

    private static Board read(OcaPreset preset, Fields fields, boolean needsTurns, Value<String> name) {
        var base = preset.board();
        int diceCount = fields.get("diceCount", Values.number(1, 2)).orElse(base.diceCount());
        int dieFaces = fields.get("dieFaces", Values.number(2, Board.MAX_FACES)).orElse(base.dieFaces());
        // A preset that takes no larger dice than its own goes on doing so when its own change.
        int maxSuppliedDie = fields.get("maxSuppliedDie", Values.number(dieFaces, Board.MAX_FACES))
                .orElse(base.maxSuppliedDie() == base.dieFaces() ? dieFaces : base.maxSuppliedDie());
        // A faulty length has been noted, and must not make every far square a fault too.
        int last = fields.get("lastSquare", LAST_SQUARE)
                .orElse(fields.has("lastSquare") ? MAX_LAST_SQUARE : base.lastSquare());
        var squareJson = new SquareJson(last, name);
        var squares = fields.get("squares", squareJson)
                .orElse(base.squares().stream()
                        .filter(square -> square.fitsBefore(last))
                        .toList());
        boolean strict = needsTurns || squares.stream().anyMatch(Square::needsStrictOrder);
        var turnOrder = fields.get("turnOrder", TURN_ORDER).orElse(strict ? TurnOrder.STRICT : base.turnOrder());
        if (strict && turnOrder == TurnOrder.FREE) {
            fields.forbid("turnOrder", "oca.field.needs-turns");
        }
        var openings = fields.get("openings", openings(diceCount, maxSuppliedDie, squareJson.target()))
                .orElse(base.openings().stream()
                        .filter(opening -> opening.canBeThrown(diceCount, maxSuppliedDie) && opening.to() <= last)
                        .toList());
        return new Board(
                diceCount,
                dieFaces,
                maxSuppliedDie,
                turnOrder,
                fields.get("occupied", OCCUPIED).orElse(base.occupied()),
                squares,
                openings,
                last,
                fields.get("exactFinish", Values.FLAG).orElse(base.exactFinish()),
                fields.get("oneDieFrom", Values.number(1, last - 1)).orElse(null));
    }

    private static Board winnable(Board board) {
        boolean isPreset = Stream.of(OcaPreset.values()).map(OcaPreset::board).anyMatch(board::equals);
        if (!isPreset && !board.canBeWon()) {
            throw Reason.IMPOSSIBLE.at("squares", "oca.field.unwinnable", "lastSquare", board.lastSquare());
        }
        return board;
    }

    private static Value<List<Opening>> openings(int diceCount, int maxDie, Value<Integer> target) {
        var seen = new HashSet<List<Integer>>();
        return Values.list(MAX_OPENINGS, Form.of("dice to", fields -> {
            var opening = new Opening(
                    fields.list("dice", diceCount, Values.number(1, maxDie)),
                    fields.require("to", target, Message.of("oca.field.opening-target")));
            if (!opening.canBeThrown(diceCount, maxDie)) {
                throw Reason.WRONG_COUNT.at(
                        "dice", "oca.field.opening-dice", "min", diceCount, "max", diceCount, "count", diceCount);
            }
            if (!seen.add(opening.dice())) {
                throw Reason.REPEATED.at("dice", "oca.field.opening-twice", "dice", opening.dice());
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
        json.put("lastSquare", board.lastSquare()).put("exactFinish", board.exactFinish());
        return board.oneDieFrom() == null ? json : json.put("oneDieFrom", board.oneDieFrom());
    }
}
