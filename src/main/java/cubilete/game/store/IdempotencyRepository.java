package cubilete.game.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** Finds and sweeps the answers kept for retries. */
@Singleton
public class IdempotencyRepository implements PanacheRepositoryBase<IdempotencyRecord, IdempotencyRecord.Key> {

    /** No transaction, as for {@link GameRepository#load}. A reply never changes, so an old copy does no harm. */
    public Optional<IdempotencyRecord> ofChange(UUID gameId, String keyHash) {
        return findByIdOptional(new IdempotencyRecord.Key(gameId, keyHash));
    }

    public Optional<IdempotencyRecord> ofCreation(String keyHash) {
        return find("creates and keyHash = ?1", keyHash).firstResultOptional();
    }

    /** Returns how many it deleted. */
    @Transactional
    public int sweep(Instant cutoff, int limit) {
        return getSession()
                .createNativeMutationQuery("""
                        delete from replies where (game_id, key_hash) in (
                            select game_id, key_hash from replies where created_at < ?1 limit ?2 for update skip locked)""")
                .setParameter(1, cutoff)
                .setParameter(2, limit)
                .executeUpdate();
    }
}
