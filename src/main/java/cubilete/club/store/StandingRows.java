package cubilete.club.store;

import cubilete.platform.db.Sql;
import java.util.List;
import java.util.UUID;

/** Each member's sums of their results. The subqueries with an offset keep each plan to the rows that it names. */
public final class StandingRows {
    /** A result, in the columns of the sums. */
    static final String RESULT = """
            select member_id, kind, 1 as played, wins, (total is not null)::integer as totals,
                   coalesce(total, 0)::bigint as points, total as best, rounds, turns, cost, squares
            from club_results""";

    private static final String SUMS =
            "select member_id, kind, played, wins, totals, points, best, rounds, turns, cost, squares from club_standings";

    private static final String SAVE = """
            insert into club_standings select ?, * from (%s) tally
            on conflict (club_id, member_id, kind) do update
            set played = excluded.played, wins = excluded.wins, totals = excluded.totals, points = excluded.points,
                best = excluded.best, rounds = excluded.rounds, turns = excluded.turns, cost = excluded.cost,
                squares = excluded.squares, mean = excluded.mean, skill = excluded.skill""";

    private static final String ADD = SAVE.formatted(tally(eachOf(SUMS + " where club_id = ? and member_id = wanted.id")
            + " union all " + eachOf(RESULT + " where club_id = ? and game_id = wanted.id")));

    /** An erased member's results may not be gone yet. */
    private static final String RECOUNT = SAVE.formatted(
            tally(
                    eachOf(
                            RESULT
                                    + " where member_id = wanted.id and club_id = ? and exists (select from club_members where club_id = ? and id = wanted.id)")));

    private StandingRows() {}

    /** Sums rows that have the columns of {@link #RESULT}, into those of the standings. */
    static String tally(String rows) {
        return """
                select *, round(100.0 * points / nullif(totals, 0))::integer as mean,
                       case when turns >= rounds then round(-1e-4 * cost * rounds / nullif(turns, 0))::integer end as skill
                from (select member_id, kind, sum(played) as played, sum(wins) as wins, sum(totals) as totals,
                             sum(points) as points, max(best) as best, max(rounds) as rounds, sum(turns) as turns,
                             sum(cost) as cost, sum(squares) as squares
                      from (%s) counted group by member_id, kind) sums""".formatted(rows);
    }

    /** Adds the results of those games, which are those members'. */
    static void add(Sql sql, UUID club, List<UUID> members, List<UUID> games) {
        sql.update(ADD, club, Sql.array(members), club, Sql.array(games), club);
    }

    /** Counts these members' results anew. */
    public static void recount(Sql sql, UUID club, List<UUID> members) {
        sql.updateEach(
                "delete from club_standings where club_id = ? and member_id = ?",
                members,
                member -> Sql.values(club, member));
        sql.update(RECOUNT, club, Sql.array(members), club, club);
    }

    /** The rows that a query gives for each id of an array. */
    private static String eachOf(String query) {
        return "select found.* from unnest(?::uuid[]) as wanted(id), lateral (" + query + " offset 0) found";
    }
}
