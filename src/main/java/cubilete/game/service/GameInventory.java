package cubilete.game.service;

import cubilete.game.InventoryEntry;
import cubilete.game.StoredGame;
import cubilete.game.codec.TableCodec;
import cubilete.game.store.GameRepository;
import cubilete.game.store.InventoryRows;
import cubilete.platform.db.Database;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Json;
import cubilete.platform.json.Page;
import cubilete.platform.limits.Budget;
import cubilete.platform.outbox.Dispatcher;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** All games, of every kind, for whoever runs the service. */
@Singleton
public class GameInventory {

    private final Database database;
    private final GameRepository games;
    private final GameCommitter committer;
    private final GameTypes types;
    private final Dispatcher outbox;
    private final Clock clock;

    GameInventory(
            Database database,
            GameRepository games,
            GameCommitter committer,
            GameTypes types,
            Dispatcher outbox,
            Clock clock) {
        this.outbox = outbox;
        this.database = database;
        this.games = games;
        this.committer = committer;
        this.types = types;
        this.clock = clock;
    }

    public Page<InventoryEntry> page(InventoryEntry.Filter filter, Cursor after, int limit, Budget budget) {
        budget.hold(limit * PublicGames.MEMORY_PER_GAME);
        return database.inTransaction(sql -> InventoryRows.page(sql, filter, clock.instant(), after, limit))
                .map(line -> {
                    var row = line.row();
                    return new InventoryEntry(
                            row.id,
                            row.kind,
                            TableCodec.read(Json.parse(row.state)),
                            row.topic,
                            row.version,
                            line.bytes(),
                            row.createdAt,
                            row.changedAt);
                });
    }

    /** Whoever plays it, and whatever its club would say. */
    public void delete(UUID id) {
        var type = types.require(games.load(id).orElseThrow(StoredGame::notFound).kind);
        // A tournament then has the result of a table that has only just finished.
        outbox.catchUp(List.of(id));
        committer.untilDone(type, () -> Optional.of(id).filter(committer::deleteAsItIs));
    }

    /** By kind and status, with a space between. An estimate once there are many. */
    public Map<String, Long> count() {
        return database.run(InventoryRows::count);
    }

    /** For how long the most overdue turn has been so. */
    public Duration clockLag() {
        var now = clock.instant();
        return database.run(InventoryRows::earliestDeadline)
                .filter(now::isAfter)
                .map(deadline -> Duration.between(deadline, now))
                .orElse(Duration.ZERO);
    }
}
