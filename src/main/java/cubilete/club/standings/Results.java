package cubilete.club.standings;

import cubilete.club.ClubKey;
import cubilete.club.ClubRows;
import cubilete.club.MemberRows;
import cubilete.club.member.Member;
import cubilete.club.member.MemberEvents;
import cubilete.platform.db.NativeSql;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The results of finished, rated games, and each member's sums of them, which are kept level in the same transaction. */
@Singleton
public class Results extends ClubRows<Result, Result.Key> implements MemberRows {

    private static final int PURGED_AT_ONCE = 2_000;

    /** A result, in the columns of the sums. */
    static final String RESULT = """
            select member_id, kind, 1 as played, wins, cast(total is not null as integer) as totals,
                cast(coalesce(total, 0) as bigint) as points, total as best, rounds, turns, cost, squares from club_results""";

    private static final String SUMS =
            "select member_id, kind, played, wins, totals, points, best, rounds, turns, cost, squares from club_standings";

    private static final String SAVE = """
            insert into club_standings select :club, * from (%s) tally on conflict (club_id, member_id, kind) do update
            set played = excluded.played, wins = excluded.wins, totals = excluded.totals, points = excluded.points,
                best = excluded.best, rounds = excluded.rounds, turns = excluded.turns, cost = excluded.cost,
                squares = excluded.squares, mean = excluded.mean, skill = excluded.skill""";

    private static final String ADD =
            SAVE.formatted(tally(eachOf(SUMS + " where club_id = :club and member_id = wanted.id", "members")
                    + " union all " + eachOf(RESULT + " where club_id = :club and game_id = wanted.id", "games")));

    /** An erased member's results may not be gone yet. */
    private static final String RECOUNT = SAVE.formatted(tally(eachOf(RESULT + " " + """
            where member_id = wanted.id and club_id = :club
            and exists (select from club_members where club_id = :club and id = wanted.id)""", "members")));

    Results() {
        super(Result.class);
    }

    /** Sums rows that have the columns of {@link #RESULT}, into those of the standings. */
    static String tally(String rows) {
        return """
                select *, cast(round(100.0 * points / nullif(totals, 0)) as integer) as mean,
                    case when turns >= rounds then cast(round(-1e-4 * cost * rounds / nullif(turns, 0)) as integer) end as skill
                from (select member_id, kind, sum(played) as played, sum(wins) as wins, sum(totals) as totals,
                        sum(points) as points, max(best) as best, max(rounds) as rounds, sum(turns) as turns,
                        sum(cost) as cost, sum(squares) as squares
                    from (%s) counted group by member_id, kind) sums""".formatted(rows);
    }

    /** For games that have none. */
    public void add(UUID club, List<Result> results) {
        if (!results.isEmpty()) {
            persist(results);
            NativeSql.update(
                    ADD,
                    Map.of(
                            "club",
                            club,
                            "members",
                            results.stream()
                                    .map(result -> result.memberId)
                                    .distinct()
                                    .toArray(UUID[]::new),
                            "games",
                            results.stream()
                                    .map(result -> result.gameId)
                                    .distinct()
                                    .toArray(UUID[]::new)));
        }
    }

    public void takeBack(UUID club, List<UUID> games) {
        var results = withAny(club, "game_id", games);
        results.forEach(this::delete);
        recount(club, results.stream().map(result -> result.memberId).distinct().toList());
    }

    /** Newest first. */
    public Page<Result> of(Member member, String kind, Cursor after, int limit) {
        var found = find(
                        "memberId = ?1 and clubId = ?2 and kind = ?3 and (finishedAt, gameId) < (?4, ?5) order by finishedAt desc, gameId desc",
                        member.id,
                        member.clubId,
                        kind,
                        after.time(),
                        after.id())
                .range(0, limit);
        return Page.of(found.list(), limit, result -> Cursor.of(result.finishedAt, result.gameId));
    }

    @Override
    public boolean purge(ClubKey member) {
        return purge(
                        "club_results",
                        "and member_id = :member",
                        Map.of("club", member.clubId(), "member", member.id(), "limit", PURGED_AT_ONCE))
                == PURGED_AT_ONCE;
    }

    @Override
    public boolean purge(UUID club, int limit) {
        return purge("club_standings", "", Map.of("club", club, "limit", limit)) == limit || super.purge(club, limit);
    }

    /** Counts these members' results anew. */
    void recount(UUID club, List<UUID> members) {
        if (!members.isEmpty()) {
            var values = Map.of("club", club, "members", NativeSql.array(members));
            NativeSql.update("delete from club_standings where club_id = :club and member_id = any(:members)", values);
            NativeSql.update(RECOUNT, values);
        }
    }

    void forget(@Observes MemberEvents.Left left) {
        recount(left.club().id, List.of(left.member()));
    }
}
