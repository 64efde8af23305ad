package cubilete.game.codec;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.dice.Seed;
import cubilete.engine.Game;
import cubilete.engine.Status;
import cubilete.error.ErrorCode;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.access.Seats;
import cubilete.game.store.GameRow;
import cubilete.platform.json.Json;

/** A whole game as its row. */
public final class RowCodec {

    /** The version of the stored format that this code writes. */
    public static final int FORMAT = 1;

    private RowCodec() {}

    public static <G extends Game<G>> StoredGame<G> read(GameType<G> type, GameRow row) {
        if (row.format > FORMAT) {
            throw ErrorCode.UNAVAILABLE.because("game.newer-format");
        }
        var json = Json.parse(row.state);
        return new StoredGame<>(
                type,
                row.id,
                row.version,
                row.createdAt,
                row.changedAt,
                new Seed(row.seed),
                row.rules,
                type.codec().read(TableCodec.read(json), row.rules, json),
                new Seats(Json.toMap(json.path("tokenHashes"), JsonNode::textValue)),
                row.state,
                row.deadline,
                row.closesAt);
    }

    public static <G extends Game<G>> GameRow write(StoredGame<G> game) {
        var table = game.table();
        var json = TableCodec.write(table);
        game.type().codec().write(game.state(), json);
        game.seats()
                .hashes()
                .forEach((name, hash) -> json.withObjectProperty("tokenHashes").put(name, hash));
        var row = new GameRow();
        row.id = game.id();
        row.kind = game.type().name();
        row.format = FORMAT;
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
}
