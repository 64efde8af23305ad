package cubilete.game.store;

import com.google.common.collect.Comparators;
import cubilete.game.InventoryEntry;
import cubilete.platform.db.Sample;
import cubilete.platform.db.Sql;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import cubilete.text.Words;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** Looks over all games. No index serves that, since each would slow every game: each query is bounded instead. */
public final class InventoryRows {

    /** How many games one page looks at. */
    private static final int WINDOW = 50_000;

    /** Each shard sends that many. */
    private static final int SHARDED_WINDOW = 2_000;

    /** Quotes in a name are escaped, so no name can pass for this field. */
    private static final String STATUS = """
            case when closes_at is not null then 'finished'
                when strpos(state, '"status":"waiting"') > 0 then 'waiting' else 'playing' end""";

    private static final String NEWEST =
            "from games where created_at <= ? and (created_at, id) < (?, ?) order by created_at desc, id desc";

    private static final String PAGE = """
            select id from (select id, kind, created_at, changed_at, %s as status %s limit ?) looked_at
            where changed_at <= ? and kind = coalesce(?, kind) and status = coalesce(?, status)
            order by created_at desc, id desc limit ?""".formatted(STATUS, NEWEST);

    private static final String LINES = """
            select %s, octet_length(state) + octet_length(rules)
                + (select coalesce(sum(octet_length(body)), 0) from events where game_id = id)
                + (select coalesce(sum(octet_length(answer)), 0) from replies where game_id = id) as bytes
            from games where id = any(?) order by created_at desc, id desc""".formatted(GameRow.COLUMNS);

    /** A game's row, with its size. */
    public record Line(GameRow row, long bytes) {

        Cursor cursor() {
            return Cursor.of(row.createdAt, row.id);
        }
    }

    private InventoryRows() {}

    /** Newest first. It is short, and still has a next, if the window ends before it is full. */
    public static Page<Line> page(Sql sql, InventoryEntry.Filter filter, Instant now, Cursor after, int limit) {
        var idleSince = filter.idleFor() == null ? Cursor.TOP.time() : now.minus(filter.idleFor());
        var createdBy = Comparators.min(idleSince, after.time());
        var status = filter.status() == null ? null : Words.of(filter.status());
        int window = sql.isSharded() ? SHARDED_WINDOW : WINDOW;
        var ids = sql.list(
                PAGE,
                row -> Sql.id(row, "id"),
                createdBy,
                after.time(),
                after.id(),
                window,
                idleSince,
                filter.kind(),
                status,
                limit + 1);
        var found = sql.list(LINES, row -> new Line(GameRow.read(row), row.getLong("bytes")), (Object) Sql.array(ids));
        if (found.size() > limit) {
            return Page.of(found, limit, Line::cursor);
        } else if (ids.size() > limit) {
            // Some were deleted between the two queries.
            return page(sql, filter, now, after, limit);
        }
        var last = sql.first(
                "select created_at, id " + NEWEST + " offset ? limit 1",
                row -> Cursor.of(Sql.time(row, "created_at"), Sql.id(row, "id")).text(),
                createdBy,
                after.time(),
                after.id(),
                window - 1);
        return new Page<>(found, last.orElse(null));
    }

    /** By kind and status, with a space between. */
    public static Map<String, Long> count(Sql sql) {
        return Sample.count(sql, "games", "kind || ' ' || " + STATUS);
    }

    public static Optional<Instant> earliestDeadline(Sql sql) {
        return sql.first(
                "select deadline from games where deadline is not null order by deadline limit 1",
                row -> Sql.time(row, "deadline"));
    }
}
