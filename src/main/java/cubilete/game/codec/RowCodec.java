package cubilete.game.codec;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.dice.Seed;
import cubilete.engine.Game;
import cubilete.engine.Status;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.access.ClubTie;
import cubilete.game.access.Seats;
import cubilete.game.store.GameRow;
import cubilete.platform.json.Json;

/** A whole game as its row. */
public final class RowCodec {

    private RowCodec() {}

    public static <G extends Game<G>> StoredGame<G> read(GameType<G> type, GameRow row) {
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
                readSeats(json),
                row.state,
                row.deadline,
                row.closesAt);
    }

    public static <G extends Game<G>> GameRow write(StoredGame<G> game) {
        var table = game.table();
        var json = writeState(game.type(), game.state());
        write(game.seats(), json);
        var row = new GameRow();
        row.topic = game.seats().club() == null ? null : game.seats().club().club();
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
        var tie = seats.club();
        if (tie != null) {
            var club = json.putObject("club")
                    .put("id", tie.club().toString())
                    .put("name", tie.clubName())
                    .put("rated", tie.rated());
            if (tie.arranged()) {
                club.put("arranged", true);
            }
            tie.members()
                    .forEach(
                            (name, member) -> club.withObjectProperty("members").put(name, member.toString()));
        }
    }

    private static Seats readSeats(JsonNode json) {
        return new Seats(
                Json.toMap(json.path("tokenHashes"), JsonNode::textValue),
                Json.orNull(
                        json.path("club"),
                        club -> new ClubTie(
                                Json.toId(club.path("id")),
                                club.path("name").asText(),
                                club.path("rated").booleanValue(),
                                club.path("arranged").booleanValue(),
                                Json.toMap(club.path("members"), Json::toId))));
    }
}
