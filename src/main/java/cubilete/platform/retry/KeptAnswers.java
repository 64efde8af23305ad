package cubilete.platform.retry;

import cubilete.error.ErrorCode;
import cubilete.platform.db.NativeSql;
import cubilete.platform.limits.Budget;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The answers that are kept for repeats, each with its subject: a game or a club. A game's save stores its own. */
@Singleton
public class KeptAnswers {

    /** The driver reads bytes at twice their size, so a large answer comes in slices. */
    private static final int SLICE_BYTES = 1024 * 1024;

    /** Sealed, opened, and without its header. */
    private static final long COPIES = 3;

    private static final int SWEPT_AT_ONCE = 1_000;

    /**
     * An answer that has yet to be read.
     *
     * @param context what it was sealed with
     */
    public record Found(UUID subject, String requestHash, int size, String context) {}

    public Optional<Found> find(UUID subject, IdempotencyKey key, String context) {
        return NativeSql.query(Found.class, """
            select subject_id, request_hash, length(answer) as size, cast(:context as text) as context
            from replies where subject_id = :subject and key_hash = :key""", Map.of("subject", subject, "key", key.hash(), "context", context))
                .uniqueResultOptional();
    }

    /** For a repeat that knows no id, since its request created the game. */
    public Optional<Found> findCreation(IdempotencyKey key) {
        return NativeSql.query(
                        UUID.class,
                        "select game_id from creation_keys where key_hash = :key",
                        Map.of("key", key.hash()))
                .uniqueResultOptional()
                .flatMap(game -> find(game, key, IdempotencyKey.NO_CONTEXT));
    }

    /** Within the transaction of its change, which is overtaken if the key has an answer. */
    public void keep(UUID subject, SealedAnswer answer, Instant now) {
        int kept = NativeSql.update(
                """
            insert into replies (subject_id, key_hash, request_hash, answer, created_at)
            values (:subject, :key, :request, :answer, :now) on conflict do nothing""",
                Map.of(
                        "subject",
                        subject,
                        "key",
                        answer.keyHash(),
                        "request",
                        answer.requestHash(),
                        "answer",
                        answer.bytes(),
                        "now",
                        now));
        if (kept == 0) {
            throw new Overtaken();
        }
    }

    public void deleteAll(UUID subject) {
        NativeSql.update("delete from replies where subject_id = :subject", Map.of("subject", subject));
    }

    /** Deletes some that are older, and returns whether more may be waiting. */
    public boolean sweep(Instant cutoff) {
        boolean moreAnswers = sweep("replies", cutoff);
        return sweep("creation_keys", cutoff) || moreAnswers;
    }

    /** It goes by age alone, so that each shard can do its own part. */
    @Transactional
    boolean sweep(String table, Instant cutoff) {
        var ages = NativeSql.list(
                Instant.class,
                "select created_at from " + table + " where created_at < :cutoff order by created_at limit :limit",
                Map.of("cutoff", cutoff, "limit", SWEPT_AT_ONCE));
        if (!ages.isEmpty()) {
            NativeSql.update(
                    "delete from " + table + " where created_at <= :last", Map.of("last", ages.get(ages.size() - 1)));
        }
        return ages.size() == SWEPT_AT_ONCE;
    }

    /** Refuses a key that came before with another request. Reading a long answer costs as much as storing it did. */
    KeptAnswer open(Found found, IdempotencyKey key, Budget budget) {
        if (!key.repeats(found.requestHash())) {
            throw ErrorCode.IDEMPOTENCY_KEY_REUSED.because("game.key-reused");
        }
        if (found.size() > AnswerSeal.LONGEST_COMPACT) {
            budget.allow(found.size());
            budget.charge(found.size());
        }
        budget.hold(COPIES * Math.max(found.size(), AnswerSeal.LONGEST_COMPACT));
        var sealed = ByteBuffer.allocate(found.size());
        while (sealed.hasRemaining()) {
            sealed.put(NativeSql.query(
                            byte[].class,
                            """
            select substring(answer, :start, :length) from replies
            where subject_id = :subject and key_hash = :key and length(answer) = :size""",
                            Map.of(
                                    "start",
                                    sealed.position() + 1,
                                    "length",
                                    SLICE_BYTES,
                                    "subject",
                                    found.subject(),
                                    "key",
                                    key.hash(),
                                    "size",
                                    found.size()))
                    .uniqueResultOptional()
                    .orElseThrow(Overtaken::new));
        }
        return key.answerSeal().open(sealed.array(), found.context());
    }
}
