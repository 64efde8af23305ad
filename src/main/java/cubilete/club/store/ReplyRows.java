package cubilete.club.store;

import cubilete.game.KeptAnswer;
import cubilete.game.service.IdempotencyKey;
import cubilete.platform.db.Sql;
import cubilete.platform.db.Sweep;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** The answers kept for retries of a club's own routes. */
public final class ReplyRows {
    private ReplyRows() {}

    /** Refuses a key that came with another request. */
    public static Optional<KeptAnswer> find(Sql sql, UUID club, IdempotencyKey key) {
        return sql.first(
                "select request_hash, answer from club_replies where club_id = ? and key_hash = ?",
                row -> {
                    key.requireRepeat(row.getString("request_hash"));
                    return key.open(row.getBytes("answer"));
                },
                club,
                key.hash());
    }

    /** False if a twin has been there first, whose transaction it waits for. */
    public static boolean keep(Sql sql, UUID club, IdempotencyKey key, KeptAnswer answer, Instant now) {
        return sql.update(
                        "insert into club_replies values (?, ?, ?, ?, ?) on conflict do nothing",
                        club,
                        key.hash(),
                        key.requestHash(),
                        key.seal(answer),
                        now)
                > 0;
    }

    /** Returns whether more may be waiting. */
    public static boolean sweep(Sql sql, Instant cutoff, int limit) {
        return Sweep.before(sql, "club_replies", cutoff, limit);
    }
}
