package cubilete.club.standings;

import com.google.common.collect.Lists;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The results of finished, rated games, and each member's sums of them, which are kept level in the same transaction. */
@Singleton
public class Results extends ClubRows<Result, Result.Key> implements MemberRows {

    private static final int PURGED_AT_ONCE = 2_000;
    private static final int ADDED_AT_ONCE = 10_000;

    /** The results in a table, in the columns of the sums. */
    static final String RESULT = """
            select member_id, kind, 1 as played, contested, wins, cast(total is not null as integer) as totals,
                cast(coalesce(total, 0) as bigint) as points, total as best, rounds, turns, cost, squares from %s""";

    private static final String SUMS =
            "select member_id, kind, played, contested, wins, totals, points, best, rounds, turns, cost, squares from club_standings";

    private static final String SAVE = """
            insert into club_standings (club_id, member_id, kind, played, contested, wins, totals, points, best, rounds, turns,
                cost, squares, win_rate, mean, skill)
            select :club, * from (%s) tally on conflict (club_id, member_id, kind) do update
            set played = excluded.played, contested = excluded.contested, win_rate = excluded.win_rate,
                wins = excluded.wins, totals = excluded.totals, points = excluded.points,
                best = excluded.best, rounds = excluded.rounds, turns = excluded.turns, cost = excluded.cost,
                squares = excluded.squares, mean = excluded.mean, skill = excluded.skill""";

    private static final String COLUMNS =
            "game_id, member_id, kind, finished_at, contested, wins, total, rounds, turns, cost, squares, recorded_day, label";

    /** Results that are sent as an array for each column. */
    private static final String SENT = """
    unnest(cast(:games as uuid[]), cast(:players as uuid[]), cast(:kinds as text[]), cast(:times as timestamptz[]),
        cast(:contested as integer[]), cast(:wins as integer[]), cast(:totals as integer[]), cast(:rounds as integer[]),
        cast(:turns as integer[]), cast(:costs as bigint[]), cast(:squares as bigint[]), cast(:days as date[]),
        cast(:labels as text[])) as sent(%s)""".formatted(COLUMNS);

    private static final String INSERT =
            "insert into club_results (club_id, %s) select :club, * from %s".formatted(COLUMNS, SENT);

    private static final String ADD =
            SAVE.formatted(tally(eachOf(SUMS + " where club_id = :club and member_id = wanted.id", "members")
                    + " union all " + RESULT.formatted(SENT)));

    /** An erased member's results may not be gone yet. */
    private static final String RECOUNT =
            SAVE.formatted(tally(eachOf(RESULT.formatted("club_results ") + """
            where member_id = wanted.id and club_id = :club
            and exists (select from club_members where club_id = :club and id = wanted.id)""", "members")));

    Results() {
        super(Result.class);
    }

    /** Sums rows that have the columns of {@link #RESULT}, into those of the standings. */
    static String tally(String rows) {
        return """
                select *, cast(round(10000.0 * wins / nullif(contested, 0)) as integer) as win_rate,
                    cast(round(100.0 * points / nullif(totals, 0)) as integer) as mean,
                    case when turns >= rounds then cast(round(-1e-4 * cost * rounds / nullif(turns, 0)) as integer) end as skill
                from (select member_id, kind, sum(played) as played, sum(contested) as contested,
                        sum(wins) as wins, sum(totals) as totals,
                        sum(points) as points, max(best) as best, max(rounds) as rounds, sum(turns) as turns,
                        sum(cost) as cost, sum(squares) as squares
                    from (%s) counted group by member_id, kind) sums""".formatted(rows);
    }

    /** For games that have none. It is SQL, since a sheet may bring a hundred thousand. */
    public void add(UUID club, List<Result> results) {
        for (var some : Lists.partition(results, ADDED_AT_ONCE)) {
            var values = new HashMap<String, Object>(Map.of("club", club));
            values.put("games", column(some, result -> result.gameId, UUID[]::new));
            values.put("players", column(some, result -> result.memberId, UUID[]::new));
            values.put("kinds", column(some, result -> result.kind, String[]::new));
            values.put("times", column(some, result -> result.finishedAt.toString(), String[]::new));
            values.put("contested", column(some, result -> result.contested, Integer[]::new));
            values.put("wins", column(some, result -> result.wins, Integer[]::new));
            values.put("totals", column(some, result -> result.total, Integer[]::new));
            values.put("rounds", column(some, result -> result.costs.rounds(), Integer[]::new));
            values.put("turns", column(some, result -> result.costs.turns(), Integer[]::new));
            values.put("costs", column(some, result -> result.costs.cost(), Long[]::new));
            values.put("squares", column(some, result -> result.costs.squares(), Long[]::new));
            values.put("days", column(some, result -> Objects.toString(result.recordedDay, null), String[]::new));
            values.put("labels", column(some, result -> result.label, String[]::new));
            NativeSql.update(INSERT, values);
            values.put(
                    "members",
                    some.stream().map(result -> result.memberId).distinct().toArray(UUID[]::new));
            NativeSql.update(ADD, values);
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

    private static <T> Object[] column(
            List<Result> results, Function<Result, @Nullable T> value, IntFunction<T[]> array) {
        return results.stream().map(value).toArray(array);
    }
}
