package cubilete.club.store;

import static java.util.Objects.requireNonNullElse;

import cubilete.club.Standing;
import cubilete.platform.db.Sql;
import cubilete.platform.json.Cursor;
import cubilete.text.Words;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads standings in order: from the kept sums, or for some days only from the results of those days. */
public final class Rankings {
    private static final String ALL_TIME =
            "not materialized (select * from club_standings where club_id = ? and kind = ? and played > 0)";

    private static final String OF_DAYS =
            "materialized (%s)".formatted(StandingRows.tally(StandingRows.RESULT + " " + """
            where club_id = ? and kind = ? and finished_at >= ? and finished_at < ?
            and member_id not in (select member_id from club_departures where club_id = ?)"""));

    /** The counts rank the page's first value, and all that follow it. */
    private static final String PAGE = """
            with ranked as %1$s,
            page as materialized (
                select * from ranked where %2$s is not null and (%2$s, member_id) < (?, ?)
                order by %2$s desc, member_id desc limit ?),
            top as (select max(%2$s) as value from page)
            select page.*, (select name from club_members where club_id = ? and id = page.member_id),
                   case when %2$s = top.value then (select 1 + count(*) from ranked where %2$s > (select value from top))
                   else rank() over (order by %2$s desc) - count(*) filter (where %2$s = top.value) over ()
                        + (select count(*) from ranked where %2$s >= (select value from top)) end as rank
            from page, top order by %2$s desc, member_id desc""";

    private static final String LEAVES_OUT = """
            select from (select min(finished_at) as first, max(finished_at) as last
                         from club_results where club_id = ? and kind = ?) kept
            where first < ? or last >= ?""";

    private Rankings() {}

    /** Whether its days leave out any result, so that the others must be summed for it. */
    public static boolean needsSumming(Sql sql, UUID club, Standing.Query query) {
        return (query.from() != null || query.to() != null)
                && sql.exists(LEAVES_OUT, club, query.kind(), start(query), end(query));
    }

    /** Gives each in turn, the best first. */
    public static void read(
            Sql sql,
            UUID club,
            Standing.Query query,
            boolean summing,
            Cursor after,
            int limit,
            Consumer<Standing> action) {
        var values = new ArrayList<Object>(List.of(club, query.kind()));
        if (summing) {
            Collections.addAll(values, start(query), end(query), club);
            // A sum for each member then fits in memory.
            sql.update("set local work_mem = '64MB'");
        }
        Collections.addAll(values, after.rank(), after.id(), limit, club);
        sql.each(
                PAGE.formatted(summing ? OF_DAYS : ALL_TIME, Words.of(query.by())),
                Rankings::read,
                action,
                values.toArray());
    }

    private static Instant start(Standing.Query query) {
        return requireNonNullElse(query.from(), LocalDate.EPOCH).atStartOfDay().toInstant(ZoneOffset.UTC);
    }

    private static Instant end(Standing.Query query) {
        return query.to() == null
                ? Cursor.TOP.time()
                : query.to().plusDays(1).atStartOfDay().toInstant(ZoneOffset.UTC);
    }

    private static Standing read(ResultSet row) throws SQLException {
        var skill = hundredths(row, "skill");
        return new Standing(
                row.getInt("rank"),
                Sql.id(row, "member_id"),
                row.getString("name"),
                row.getInt("played"),
                row.getInt("wins"),
                hundredths(row, "mean"),
                row.getObject("best", Integer.class),
                skill,
                skill == null
                        ? null
                        : Standing.margin(
                                row.getInt("rounds"),
                                row.getInt("turns"),
                                row.getLong("cost"),
                                row.getLong("squares")));
    }

    private static @Nullable Double hundredths(ResultSet row, String column) throws SQLException {
        var value = row.getObject(column, Integer.class);
        return value == null ? null : value / 100.0;
    }
}
