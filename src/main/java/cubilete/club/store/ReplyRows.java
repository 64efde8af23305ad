package cubilete.club.store;

import cubilete.game.RenderedResponse;
import cubilete.game.service.IdempotencyKey;
import cubilete.platform.db.Sql;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** The answers kept for retries of a club's own routes. */
public final class ReplyRows {
    private ReplyRows() {}

    /** Refuses a key that came with another request. */
    public static Optional<RenderedResponse> find(Sql sql, UUID club, IdempotencyKey key) {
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
    public static boolean keep(Sql sql, UUID club, IdempotencyKey key, RenderedResponse answer, Instant now) {
        return sql.update(
                        "insert into club_replies values (?, ?, ?, ?, ?) on conflict do nothing",
                        club,
                        key.hash(),
                        key.requestHash(),
                        key.seal(answer),
                        now)
                > 0;
    }

    /** Returns how many it deleted. */
    public static int sweep(Sql sql, Instant cutoff, int limit) {
        return sql.update("""
                delete from club_replies where (club_id, key_hash) in (
                    select club_id, key_hash from club_replies where created_at < ? limit ? for update skip locked)""", cutoff, limit);
    }
}
