package cubilete.game.codec;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import cubilete.dice.Seed;
import cubilete.engine.Game;
import cubilete.engine.Play;
import cubilete.engine.Status;
import cubilete.error.ErrorCode;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.access.ClubTie;
import cubilete.game.access.Seats;
import cubilete.game.store.GameRow;
import cubilete.platform.json.Json;
import java.util.List;
import java.util.function.Supplier;

/** A whole game as its row. */
public final class RowCodec {

    /** The latest version of the stored format. A game is kept in the earliest that can hold it. */
    public static final int FORMAT = 2;

    private RowCodec() {}

    /** {@code resignations} finds their order in the log, for a row that lacks it. */
    public static <G extends Game<G>> StoredGame<G> read(
            GameType<G> type, GameRow row, Supplier<List<String>> resignations) {
        if (row.format > FORMAT) {
            throw ErrorCode.UNAVAILABLE.because("game.newer-format");
        }
        var json = Json.parse(row.state);
        return new StoredGame<>(
                type,
                row.id,
                row.format,
                row.version,
                row.createdAt,
                row.changedAt,
                new Seed(row.seed),
                row.rules,
                type.codec().read(TableCodec.read(json, resignations), row.rules, json),
                readSeats(json),
                row.state,
                row.deadline,
                row.closesAt);
    }

    public static <G extends Game<G>> GameRow write(GameResult<G> result) {
        var game = result.game();
        var table = game.table();
        var json = writeState(game.type(), game.state());
        write(game.seats(), json);
        var row = new GameRow();
        row.topic = game.seats().club() == null ? null : game.seats().club().club();
        row.id = game.id();
        row.kind = game.type().name();
        row.format = formatOf(result);
        row.version = game.version();
        row.seed = game.seed().bytes();
        row.rules = game.rules();
        row.state = Json.write(json);
        boolean listed = table.settings().isPublic() && table.status() == Status.WAITING && !table.isFull();
        row.listed = listed && row.format == 1;
        row.listedLater = listed && row.format > 1;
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
        return game.type().codec().read(TableCodec.read(json, List::of), game.rules(), json);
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

    /** It never falls, since the log keeps what is undone. */
    private static <G extends Game<G>> int formatOf(GameResult<G> result) {
        var game = result.game();
        var events = Lists.transform(result.moments(), Play.Moment::event);
        boolean later = TableCodec.needsFormat2(game.table().settings())
                || game.type().codec().needsFormat2(game.state(), events);
        return later ? 2 : game.format();
    }
}
