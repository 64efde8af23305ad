package cubilete.admin;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import cubilete.engine.Status;
import cubilete.engine.Table;
import cubilete.game.StoredGame;
import cubilete.game.codec.TableCodec;
import cubilete.game.owned.OwnedGames;
import cubilete.platform.db.NativeSql;
import cubilete.platform.db.Sample;
import cubilete.platform.db.Shards;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Json;
import cubilete.platform.json.Page;
import cubilete.text.Words;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** All games, of every kind, for whoever runs the service. No index serves that, since each would slow every game: each query is bounded instead. */
@Singleton
public class Inventory {

    /** How many games one page looks at. */
    private static final int WINDOW = 50_000;

    /** Each shard sends that many. */
    private static final int SHARDED_WINDOW = 2_000;

    /** Quotes in a name are escaped, so no name can pass for this field. */
    private static final String STATUS = """
            case when closes_at is not null then 'finished' when strpos(state, '"status":"waiting"') > 0 then 'waiting'
            else 'playing' end""";

    private static final String NEWEST =
            "from games where created_at <= :createdBy and (created_at, id) < (:time, :id) order by created_at desc, id desc";

    private static final String PAGE = """
            select created_at, id from (select id, kind, created_at, changed_at, %s as status %s limit :window) looked_at
            where changed_at <= :idleSince and :kind in ('', kind) and :status in ('', status)
            order by created_at desc, id desc limit :limit""".formatted(STATUS, NEWEST);

    private static final String ENTRIES = """
            select id, kind, state, topic, version, octet_length(state) + octet_length(rules)
                + (select coalesce(sum(octet_length(body)), 0) from events where game_id = id)
                + (select coalesce(sum(octet_length(answer)), 0) from replies where subject_id = id) as bytes,
                created_at, changed_at
            from games where id = any(:ids) order by created_at desc, id desc""";

    /** Which games are wanted. A null lets any pass. */
    public record Filter(
            @Nullable String kind,
            @Nullable Status status,
            @Nullable Duration idleFor) {}

    /** A game as its operator sees it. {@code bytes} are those of its state, rules, events and kept answers. */
    public record Entry(
            UUID id,
            String kind,
            String state,
            @Nullable UUID club,
            int events,
            long bytes,
            Instant createdAt,
            Instant changedAt) {

        public Table table() {
            return TableCodec.read(Json.parse(state));
        }
    }

    record Place(Instant createdAt, UUID id) {

        Cursor cursor() {
            return Cursor.of(createdAt, id);
        }
    }

    @Inject
    OwnedGames games;

    @Inject
    Shards shards;

    @Inject
    Sample sample;

    @Inject
    Clock clock;

    /** Newest first. A page is short, and still has a next, if the window ends before it is full. */
    @Transactional
    public Page<Entry> page(Filter filter, Cursor after, int limit) {
        var idleSince =
                filter.idleFor() == null ? Cursor.TOP.time() : clock.instant().minus(filter.idleFor());
        var window = Map.<String, Object>of(
                "createdBy",
                Comparators.min(idleSince, after.time()),
                "time",
                after.time(),
                "id",
                after.id(),
                "window",
                shards.exist() ? SHARDED_WINDOW : WINDOW);
        var values = new HashMap<>(window);
        values.putAll(Map.of(
                "idleSince",
                idleSince,
                "kind",
                requireNonNullElse(filter.kind(), ""),
                "status",
                filter.status() == null ? "" : Words.of(filter.status()),
                "limit",
                limit + 1));
        var places = Page.of(NativeSql.list(Place.class, PAGE, values), limit, Place::cursor);
        var next = Optional.ofNullable(places.next())
                .or(() -> NativeSql.query(
                                Place.class, "select created_at, id " + NEWEST + " offset :window - 1 limit 1", window)
                        .uniqueResultOptional()
                        .map(last -> last.cursor().text()));
        return new Page<>(
                NativeSql.list(
                        Entry.class,
                        ENTRIES,
                        Map.of("ids", NativeSql.array(places.map(Place::id).items()))),
                next.orElse(null));
    }

    /** Whoever plays it, and whatever its club would say. */
    @Transactional
    public void delete(UUID id) {
        if (!games.delete(id)) {
            throw StoredGame.notFound();
        }
    }

    /** By kind and status, with a space between. An estimate once there are many. */
    Map<String, Long> count() {
        return sample.count("games", "kind || ' ' || " + STATUS);
    }

    /** For how long the most overdue turn has been so. */
    Duration clockLag() {
        var now = clock.instant();
        return NativeSql.query(
                        Instant.class,
                        "select deadline from games where not awaits_computer and deadline <= :now order by deadline limit 1",
                        Map.of("now", now))
                .uniqueResultOptional()
                .map(deadline -> Duration.between(deadline, now))
                .orElse(Duration.ZERO);
    }
}
