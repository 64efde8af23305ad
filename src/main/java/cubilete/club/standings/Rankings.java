package cubilete.club.standings;

import cubilete.platform.db.NativeSql;
import cubilete.platform.json.Cursor;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads standings in order: from the kept sums, or for some days only from the results of those days. */
final class Rankings {

    private static final int ROWS_AT_ONCE = 2_000;

    private static final String ALL_TIME =
            "not materialized (select * from club_standings where club_id = :club and kind = :kind and played > 0)";

    private static final String OF_DAYS =
            "materialized (%s)".formatted(Results.tally(Results.RESULT.formatted("club_results ") + """
            where club_id = :club and kind = :kind and finished_at >= :start and finished_at < :end
            and member_id not in (select member_id from club_departures where club_id = :club)"""));

    /** The counts rank the page's first value, and all that follow it. */
    private static final String PAGE = """
            with everyone as %1$s,
                ranked as not materialized (select *, coalesce(mean, -1) as tiebreak from everyone where played >= :least),
                page as materialized (
                    select * from ranked where %2$s is not null and (%2$s, tiebreak, member_id) < (:value, :mean, :after) %3$s
                    order by %2$s desc, tiebreak desc, member_id desc limit :limit),
                top as (select max(%2$s) as value from page)
            select case when %2$s = top.value then (select 1 + count(*) from ranked where %2$s > (select value from top))
                    else rank() over (order by %2$s desc) - count(*) filter (where %2$s = top.value) over ()
                        + (select count(*) from ranked where %2$s >= (select value from top)) end as rank,
                member_id, (select name from club_members where club_id = :club and id = page.member_id),
                cast(played as integer), cast(wins as integer), win_rate, mean, best, skill,
                rounds, cast(turns as integer), cast(cost as bigint), cast(squares as bigint)
            from page, top order by page.%2$s desc, tiebreak desc, member_id desc""";

    private static final String LEAVES_OUT = """
            select count(*) > 0 from (
                select min(finished_at) as first, max(finished_at) as last from club_results where club_id = :club and kind = :kind) kept
            where first < :start or last >= :end""";

    /** {@code mean} and {@code skill} are in hundredths, and {@code winRate} in ten-thousandths. */
    record Row(
            long rank,
            UUID member,
            String name,
            int played,
            int wins,
            @Nullable Integer winRate,
            @Nullable Integer mean,
            @Nullable Integer best,
            @Nullable Integer skill,
            int rounds,
            int turns,
            long cost,
            long squares) {

        Standing standing() {
            return new Standing(
                    (int) rank,
                    member,
                    name,
                    played,
                    wins,
                    winRate == null ? null : winRate / 10_000.0,
                    mean == null ? null : mean / 100.0,
                    best,
                    skill == null ? null : skill / 100.0,
                    skill == null ? null : new Costs(rounds, turns, cost, squares).margin());
        }
    }

    private Rankings() {}

    /** Whether its days leave out any result, so that the others must be summed for it. */
    static boolean needsSumming(UUID club, Standing.Query query) {
        return !query.period().isAllTime()
                && NativeSql.one(
                        Boolean.class,
                        LEAVES_OUT,
                        Map.of(
                                "club",
                                club,
                                "kind",
                                query.kind(),
                                "start",
                                query.period().start(),
                                "end",
                                query.period().end()));
    }

    /** The best first. Within a transaction only some of the rows are held at once. */
    static Stream<Standing> read(UUID club, Standing.Query query, boolean summing, Cursor after, int limit) {
        var values = new HashMap<String, Object>(Map.of(
                "club", club, "kind", query.kind(), "least", query.minGames(), "after", after.id(), "limit", limit));
        values.put("value", (int) (after.rank() >> Standing.MEAN_BITS));
        values.put("mean", (int) after.rank() - 1);
        if (query.member() != null) {
            values.put("member", query.member());
        }
        if (summing) {
            values.putAll(Map.of(
                    "start", query.period().start(), "end", query.period().end()));
            // A sum for each member then fits in memory.
            NativeSql.update("set local work_mem = '64MB'", Map.of());
        }
        var sql = PAGE.formatted(
                summing ? OF_DAYS : ALL_TIME,
                query.by().name().toLowerCase(Locale.ROOT),
                query.member() == null ? "" : "and member_id = :member");
        return NativeSql.query(Row.class, sql, values).setFetchSize(ROWS_AT_ONCE).stream()
                .map(Row::standing);
    }
}
