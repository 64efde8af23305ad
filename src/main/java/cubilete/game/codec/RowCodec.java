package cubilete.game.codec;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.dice.Seed;
import cubilete.engine.Game;
import cubilete.engine.Status;
import cubilete.game.GameType;
import cubilete.game.Owner;
import cubilete.game.StoredGame;
import cubilete.game.access.Seats;
import cubilete.game.store.GameRow;
import cubilete.platform.json.Json;

/** A whole game as its row. */
public final class RowCodec {

    private RowCodec() {}

    public static <G extends Game<G>> StoredGame<G> read(GameType<G> type, GameRow row, Owner owner) {
        var json = Json.parse(row.state);
        return new StoredGame<>(
                type,
                row.id,
                row.version,
                row.createdAt,
                row.changedAt,
                row.lane,
                new Seed(row.seed),
                row.rules,
                type.codec().read(TableCodec.read(json), row.rules, json),
                new Seats(Json.toMap(json.path("tokenHashes"), JsonNode::textValue), owner.readTie(json)),
                row.state,
                row.deadline,
                row.closesAt);
    }

    public static <G extends Game<G>> GameRow write(StoredGame<G> game) {
        var table = game.table();
        var json = writeState(game.type(), game.state());
        write(game.seats(), json);
        var row = new GameRow();
        row.topic = game.seats().tie() == null ? null : game.seats().tie().owner();
        row.lane = game.lane();
        row.awaitsComputer = table.awaitsComputer();
        row.id = game.id();
        row.kind = game.type().name();
        row.version = game.version();
        row.seed = game.seed().bytes();
        row.rules = game.rules();
        row.state = Json.write(json);
        row.listed = table.settings().isPublic() && table.status() == Status.WAITING && !table.isFull();
        row.createdAt = game.createdAt();
        row.changedAt = game.changedAt();
        row.deadline = game.deadline();
        row.closesAt = game.closesAt();
        return row;
    }

    /** A state alone, as a row or a checkpoint has it. */
    public static <G extends Game<G>> ObjectNode writeState(GameType<G> type, G state) {
        var json = TableCodec.write(state.table());
        type.codec().write(state, json);
        return json;
    }

    public static <G extends Game<G>> G readCheckpoint(StoredGame<G> game, String checkpoint) {
        var json = Json.parse(checkpoint);
        return game.type().codec().read(TableCodec.read(json), game.rules(), json);
    }

    private static void write(Seats seats, ObjectNode json) {
        seats.hashes()
                .forEach((name, hash) -> json.withObjectProperty("tokenHashes").put(name, hash));
        if (seats.tie() != null) {
            seats.tie().write(json);
        }
    }
}
