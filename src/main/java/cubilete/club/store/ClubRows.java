package cubilete.club.store;

import cubilete.club.Club;
import cubilete.platform.db.Sample;
import cubilete.platform.db.Sql;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Json;
import cubilete.text.Words;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** The clubs themselves. One that is marked as deleted is found only by {@link #deleted}. */
public final class ClubRows {
    private static final String FIND = "select * from clubs where id = ? and not deleted";

    private static final List<String> ITS_TABLES = List.of(
            "club_secrets",
            "club_members",
            "club_replies",
            "club_seeks",
            "club_invitations",
            "club_standings",
            "club_results",
            "club_seats",
            "club_games",
            "club_events",
            "club_departures");

    private ClubRows() {}

    public static Optional<Club> find(Sql sql, UUID id) {
        return sql.first(FIND, ClubRows::read, id);
    }

    /** Newest first. */
    public static List<Club> list(Sql sql, Cursor after, int limit) {
        return sql.list(
                "select * from clubs where created_at <= ? and (created_at, id) < (?, ?) and not deleted order by created_at desc, id desc limit ?",
                ClubRows::read,
                after.time(),
                after.time(),
                after.id(),
                limit);
    }

    /** An estimate once there are many. */
    public static long count(Sql sql) {
        return Sample.count(sql, "clubs", "case when not deleted then 'all' end")
                .getOrDefault("all", 0L);
    }

    /** Every change to a club begins here, so they come one at a time and its log has no gap. */
    public static Optional<Club> lock(Sql sql, UUID id) {
        return sql.first(FIND + " for no key update", ClubRows::read, id);
    }

    public static void insert(Sql sql, Club club) {
        sql.update(
                "insert into clubs values (?, ?, ?, ?, 0, 0, ?, ?, ?, false)",
                club.id(),
                club.name(),
                Words.of(club.joining()),
                Json.write(club.rules()),
                club.createdAt(),
                club.createdAt(),
                club.createdAt());
    }

    public static void change(Sql sql, UUID id, String name, Club.Joining joining) {
        sql.update("update clubs set name = ?, joining = ? where id = ?", name, Words.of(joining), id);
    }

    /** {@code isActivity} is false for what only retention did. */
    public static void advance(Sql sql, UUID id, int lastSeq, Instant now, boolean isActivity) {
        sql.update(
                "update clubs set last_seq = ?, changed_at = ?, active_at = case when ? then ? else active_at end where id = ?",
                lastSeq,
                now,
                isActivity,
                now,
                id);
    }

    public static void markDeleted(Sql sql, UUID id) {
        sql.update("update clubs set deleted = true where id = ?", id);
    }

    /** Marks those that have been idle since then and have no game left, not even one yet to be heard of. Returns how many. */
    public static int markIdle(Sql sql, Instant cutoff, int limit) {
        var idle = sql.list("""
                select id from clubs where created_at < ? and active_at < ? and not deleted
                  and not exists (select from club_games where club_id = clubs.id and status is not null)
                  and id not in (select topic from game_outbox)
                limit ?""", row -> Sql.id(row, "id"), cutoff, cutoff, limit);
        return sql.updateEach("""
                update clubs set deleted = true
                where id = ? and exists (select from clubs where id = ? and active_at < ? for no key update skip locked)""", idle, id -> Sql.values(id, id, cutoff));
    }

    public static List<UUID> deleted(Sql sql, int limit) {
        return sql.list(
                "select id from clubs where deleted order by random() limit ?", row -> Sql.id(row, "id"), limit);
    }

    /** Deletes some of a deleted club's rows, and with the last of them its own. */
    public static void purge(Sql sql, UUID id, Stream<String> otherTables, int limit) {
        for (var table : Stream.concat(otherTables, ITS_TABLES.stream()).toList()) {
            var some =
                    "delete from %1$s where club_id = ? and ctid = any(array(select ctid from %1$s where club_id = ? limit ?))"
                            .formatted(table);
            if (sql.update(some, id, id, limit) == limit) {
                return;
            }
        }
        sql.update("delete from clubs where id = ?", id);
    }

    private static Club read(ResultSet row) throws SQLException {
        return new Club(
                Sql.id(row, "id"),
                row.getString("name"),
                Words.parse(Club.Joining.class, row.getString("joining")),
                Json.parse(row.getString("rules")),
                row.getInt("member_count"),
                row.getInt("last_seq"),
                Sql.time(row, "created_at"));
    }
}
