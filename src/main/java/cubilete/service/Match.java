package cubilete.service;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.dice.Seed;
import cubilete.json.Json;
import cubilete.store.GameRow;
import cubilete.table.Code;
import cubilete.table.Game;
import cubilete.table.Settings;
import cubilete.table.Status;
import cubilete.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game with all that the service keeps about it.
 *
 * @param rules in full, as JSON
 * @param deadline when the present turn times out
 * @param <G> the game
 */
public record Match<G extends Game<G>>(
        Kind<G> kind,
        UUID id,
        int version,
        Instant createdAt,
        Seed seed,
        String rules,
        G game,
        Seats seats,
        @Nullable Instant deadline) {

    /** The version of the stored format that this code writes. */
    private static final int FORMAT = 1;

    /** Long enough for a watcher to hear of a rematch. */
    private static final Duration AFTERGLOW = Duration.ofMinutes(10);

    /** A game before its first event. */
    static <G extends Game<G>> Match<G> blank(Kind<G> kind, Settings settings, String rules, Seed seed, Seats seats) {
        var game = kind.format().read(Table.empty(settings), rules, Json.object());
        var now = Instant.now().truncatedTo(ChronoUnit.MICROS);
        return new Match<>(kind, UUID.randomUUID(), 0, now, seed, rules, game, seats, null);
    }

    static <G extends Game<G>> Match<G> read(Kind<G> kind, GameRow row) {
        if (row.format > FORMAT) {
            throw Code.UNAVAILABLE.because("A newer Cubilete stored this game. Try again when the upgrade is done.");
        }
        var state = Json.parse(row.state);
        var game = kind.format().read(TableFormat.read(state), row.rules, state);
        var seats = new Seats(Json.toMap(state.path("tokenHashes"), JsonNode::textValue));
        return new Match<>(
                kind, row.id, row.version, row.createdAt, new Seed(row.seed), row.rules, game, seats, row.deadline);
    }

    GameRow toRow(Instant now) {
        var state = TableFormat.write(table());
        kind.format().write(game, state);
        seats.hashes()
                .forEach((name, hash) -> state.withObjectProperty("tokenHashes").put(name, hash));
        var row = new GameRow();
        row.id = id;
        row.kind = kind.name();
        row.format = FORMAT;
        row.version = version;
        row.seed = seed.bytes();
        row.rules = rules;
        row.state = Json.write(state);
        row.listed = table().settings().isPublic() && table().status() == Status.WAITING && !table().isFull();
        row.createdAt = createdAt;
        row.changedAt = now;
        row.deadline = deadline;
        if (table().status() == Status.FINISHED) {
            row.closesAt = table().rematchId() == null ? now.plus(AFTERGLOW) : now;
        }
        return row;
    }

    public Table table() {
        return game.table();
    }

    String path() {
        return "/" + kind.name() + "/" + id;
    }

    boolean isOverdue() {
        return deadline != null && !deadline.isAfter(Instant.now());
    }
}
