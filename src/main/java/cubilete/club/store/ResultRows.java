package cubilete.club.store;

import cubilete.club.Result;
import cubilete.game.access.Principal.Member;
import cubilete.platform.db.Sql;
import cubilete.platform.json.Cursor;
import java.util.List;
import java.util.UUID;

/** The results of finished, rated games. The standings are kept level with them, in the same transaction. */
public final class ResultRows {
    private ResultRows() {}

    public static void add(Sql sql, UUID club, List<Result> results) {
        sql.updateEach(
                "insert into club_results values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                results,
                result -> Sql.values(
                        club,
                        result.gameId(),
                        result.member(),
                        result.kind(),
                        result.finishedAt(),
                        result.won() ? 1 : 0,
                        result.total(),
                        result.rounds(),
                        result.turns(),
                        result.cost(),
                        result.squares()));
        if (!results.isEmpty()) {
            StandingRows.add(
                    sql,
                    club,
                    results.stream().map(Result::member).distinct().toList(),
                    results.stream().map(Result::gameId).distinct().toList());
        }
    }

    public static void remove(Sql sql, UUID club, UUID gameId) {
        var members = sql.list(
                "delete from club_results where club_id = ? and game_id = ? returning member_id",
                row -> Sql.id(row, "member_id"),
                club,
                gameId);
        if (!members.isEmpty()) {
            StandingRows.recount(sql, club, members);
        }
    }

    /** Deletes some of an erased member's. Returns whether that was the last of them. */
    public static boolean purge(Sql sql, UUID club, UUID member, int limit) {
        return sql.update("""
                delete from club_results where club_id = ? and ctid = any(array(
                    select ctid from club_results where member_id = ? and club_id = ? limit ?))""", club, member, club, limit) < limit;
    }

    /** Newest first. */
    public static List<Result> of(Sql sql, Member member, String kind, Cursor after, int limit) {
        return sql.list(
                """
                select * from club_results
                where member_id = ? and club_id = ? and kind = ? and (finished_at, game_id) < (?, ?)
                order by finished_at desc, game_id desc limit ?""",
                row -> new Result(
                        Sql.id(row, "game_id"),
                        member.id(),
                        kind,
                        Sql.time(row, "finished_at"),
                        row.getInt("wins") > 0,
                        row.getObject("total", Integer.class),
                        row.getInt("rounds"),
                        row.getInt("turns"),
                        row.getLong("cost"),
                        row.getLong("squares")),
                member.id(),
                member.club(),
                kind,
                after.time(),
                after.id(),
                limit);
    }
}
