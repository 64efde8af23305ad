package cubilete.game.store;

import cubilete.platform.db.Database;
import cubilete.platform.db.Shards;
import cubilete.platform.db.Sweep;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Finds and sweeps the answers kept for retries. */
@Singleton
public class IdempotencyRepository implements PanacheRepositoryBase<IdempotencyRecord, IdempotencyRecord.Key> {

    /** The driver reads bytes at twice their size, so a large answer comes in slices. */
    private static final int SLICE_BYTES = 1024 * 1024;

    /** Any ordinary answer is whole within its beginning. */
    private static final String FIND =
            "select game_id, key_hash, request_hash, length(answer), substring(answer for 32768) from replies where ";

    /** A record, without the bulk of a large answer. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Found(UUID gameId, String keyHash, String requestHash, int size, byte[] beginning) {}

    private final Database database;
    private final Shards shards;

    IdempotencyRepository(Database database, Shards shards) {
        this.database = database;
        this.shards = shards;
    }

    public Optional<Found> ofChange(UUID gameId, String keyHash) {
        return getSession()
                .createNativeQuery(FIND + "game_id = ?1 and key_hash = ?2", Found.class)
                .setParameter(1, gameId)
                .setParameter(2, keyHash)
                .uniqueResultOptional();
    }

    public Optional<Found> ofCreation(String keyHash) {
        if (shards.exist()) {
            return getSession()
                    .createNativeQuery("select game_id from creation_keys where key_hash = ?1", UUID.class)
                    .setParameter(1, keyHash)
                    .uniqueResultOptional()
                    .flatMap(game -> ofChange(game, keyHash));
        }
        // Release 1.0.0 claims no keys.
        return getSession()
                .createNativeQuery(FIND + "creates and key_hash = ?1", Found.class)
                .setParameter(1, keyHash)
                .uniqueResultOptional();
    }

    /** Empty if it was deleted since it was found. */
    public Optional<byte[]> answer(Found found) {
        var answer = ByteBuffer.allocate(found.size()).put(found.beginning());
        while (answer.hasRemaining()) {
            var slice = getSession()
                    .createNativeQuery(
                            "select substring(answer, ?1, ?2) from replies where game_id = ?3 and key_hash = ?4 and length(answer) = ?5",
                            byte[].class)
                    .setParameter(1, answer.position() + 1)
                    .setParameter(2, SLICE_BYTES)
                    .setParameter(3, found.gameId())
                    .setParameter(4, found.keyHash())
                    .setParameter(5, found.size())
                    .uniqueResultOptional();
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
}
