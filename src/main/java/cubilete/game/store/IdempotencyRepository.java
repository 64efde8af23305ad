package cubilete.game.store;

import cubilete.platform.db.Database;
import cubilete.platform.db.Lookup;
import cubilete.platform.db.Shards;
import cubilete.platform.db.Sql;
import cubilete.platform.db.Sweep;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Finds and sweeps the answers kept for retries. */
@Singleton
public class IdempotencyRepository {

    /** The driver reads bytes at twice their size, so a large answer comes in slices. */
    private static final int SLICE_BYTES = 1024 * 1024;

    /** Any ordinary answer is whole within its beginning. */
    private static final String FIND =
            "game_id, key_hash, request_hash, length(answer) as size, substring(answer for 32768) as beginning from replies where ";

    private static final String CLAIMED_BY = "select game_id from creation_keys where key_hash = ?";

    /** A record, without the bulk of a large answer. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Found(UUID gameId, String keyHash, String requestHash, int size, byte[] beginning) {}

    private final Database database;
    private final Lookup<Found> ofChanges;

    IdempotencyRepository(Database database, Shards shards) {
        this.database = database;
        ofChanges = new Lookup<>(
                "answer-reader", database, shards, FIND + "game_id = ? and key_hash = ?", IdempotencyRepository::read);
    }

    public Optional<Found> ofChange(UUID gameId, String keyHash) {
        return ofChanges.find(gameId, keyHash);
    }

    public Optional<Found> ofCreation(String keyHash) {
        return database.run(sql -> sql.first(CLAIMED_BY, row -> Sql.id(row, "game_id"), keyHash))
                .flatMap(game -> ofChange(game, keyHash));
    }

    /** Empty if it was deleted since it was found. */
    public Optional<byte[]> answer(Found found) {
        var answer = ByteBuffer.allocate(found.size()).put(found.beginning());
        while (answer.hasRemaining()) {
            var slice = database.run(sql -> sql.first(
                    "select substring(answer, ?, ?) from replies where game_id = ? and key_hash = ? and length(answer) = ?",
                    row -> row.getBytes(1),
                    answer.position() + 1,
                    SLICE_BYTES,
                    found.gameId(),
                    found.keyHash(),
                    found.size()));
            if (slice.isEmpty()) {
                return Optional.empty();
            }
            answer.put(slice.get());
        }
        return Optional.of(answer.array());
    }

    /** Returns whether more may be waiting. */
    public boolean sweep(Instant cutoff, int limit) {
        return Stream.of("replies", "creation_keys")
                .map(table -> database.inTransaction(sql -> Sweep.before(sql, table, cutoff, limit)))
                .toList()
                .contains(true);
    }

    private static Found read(ResultSet row) throws SQLException {
        return new Found(
                Sql.id(row, "game_id"),
                row.getString("key_hash"),
                row.getString("request_hash"),
                row.getInt("size"),
                row.getBytes("beginning"));
    }
}
