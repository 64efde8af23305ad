package cubilete.club.records;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import cubilete.club.ClubKey;
import cubilete.club.Named;
import cubilete.club.member.Members;
import cubilete.club.standings.Costs;
import cubilete.club.standings.Period;
import cubilete.club.standings.Result;
import cubilete.platform.db.NativeSql;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Reads a club's results game by game. Each query is one scan at worst, whatever the statistics say after a large import. */
@Singleton
public class Records {

    /** Two moments that were written as one day are less than this apart. */
    private static final Duration ANY_ZONE = Duration.ofDays(3);

    /** Which results. A null is any. */
    public record Filter(@Nullable String kind, @Nullable UUID player, Period period) {}

    record Key(Instant finishedAt, UUID game) {}

    /** Not the entity, of which the session would keep every one that a download reads. */
    record Row(
            UUID game,
            String kind,
            Instant finishedAt,
            int contested,
            UUID member,
            int wins,
            @Nullable Integer total,
            int rounds,
            int turns,
            long cost,
            long squares,
            @Nullable LocalDate recordedDay,
            @Nullable String label) {

        Result result(UUID club) {
            var result = new Result(
                    new ClubKey(club, game),
                    kind,
                    finishedAt,
                    contested > 0,
                    member,
                    wins > 0,
                    total,
                    new Costs(rounds, turns, cost, squares));
            result.recordedDay = recordedDay;
            result.label = label;
            return result;
        }
    }

    private final Members members;

    Records(Members members) {
        this.members = members;
    }

    /** Newest first. */
    @Transactional
    public Page<Named<List<Result>>> page(UUID club, Filter filter, Cursor after, int limit) {
        NativeSql.planAfresh();
        // Just after an import the statistics say that the club has few results, and each page would sort them all.
        NativeSql.update("set local enable_sort = off", Map.of());
        var query = new StringJoiner(
                " and ",
                "select distinct finished_at, game_id from club_results where ",
                " order by finished_at desc, game_id desc limit :limit");
        query.add(
                "club_id = :club and finished_at >= :start and finished_at < :end and finished_at <= :time and (finished_at, game_id) < (:time, :id)");
        var values = new HashMap<String, Object>(Map.of(
                "club",
                club,
                "start",
                filter.period().start(),
                "end",
                filter.period().end(),
                "time",
                after.time(),
                "id",
                after.id(),
                "limit",
                limit + 1));
        if (filter.kind() != null) {
            query.add("kind = :kind");
            values.put("kind", filter.kind());
        }
        if (filter.player() != null) {
            query.add("member_id = :player");
            values.put("player", filter.player());
        }
        var keys = Page.of(
                NativeSql.list(Key.class, query.toString(), values),
                limit,
                key -> Cursor.of(key.finishedAt(), key.game()));
        if (keys.items().isEmpty()) {
            return new Page<>(List.of(), null);
        }
        var found = of(
                club,
                Lists.transform(keys.items(), Key::game),
                keys.items().get(keys.items().size() - 1).finishedAt(),
                keys.items().get(0).finishedAt());
        var games =
                keys.items().stream().map(key -> found.value().get(key.game())).filter(Objects::nonNull);
        return new Page<>(games.map(game -> new Named<>(game, found.names())).toList(), keys.next());
    }

    /** By game. An erased member's rows may not be gone yet, and are left out. */
    Named<Map<UUID, List<Result>>> of(UUID club, Collection<UUID> games) {
        return of(club, games, Instant.EPOCH, Cursor.TOP.time());
    }

    /** They all finished from {@code first} to {@code last}, which spares a plan that does not go by their ids the rest. */
    private Named<Map<UUID, List<Result>>> of(UUID club, Collection<UUID> games, Instant first, Instant last) {
        var rows = NativeSql.list(
                Row.class, """
            select game_id, kind, finished_at, contested, member_id, wins, total, rounds, turns, cost, squares, recorded_day, label
            from club_results where club_id = :club and game_id = any(:games) and finished_at between :first and :last""", Map.of("club", club, "games", NativeSql.array(games), "first", first, "last", last));
        var names = members.names(club, rows.stream().map(Row::member));
        return new Named<>(
                rows.stream()
                        .filter(row -> names.has(row.member()))
                        .map(row -> row.result(club))
                        .collect(groupingBy(result -> result.gameId)),
                names);
    }

    /** The games in which one of these members has that total on that day or at that moment, and some others. */
    List<UUID> gamesLike(UUID club, List<Result> results) {
        return results.isEmpty()
                ? List.of()
                : NativeSql.list(
                        UUID.class,
                        """
            select distinct game_id from club_results
            where club_id = :club and finished_at between :start and :end
                and (concat_ws(' ', member_id, recorded_day - date '1970-01-01', total) in (select unnest(cast(:onDays as text[])))
                    or concat_ws(' ', member_id, cast(floor(extract(epoch from finished_at)) as bigint), total)
                                            in (select unnest(cast(:atTimes as text[]))))""",
                        Map.of(
                                "club",
                                club,
                                "start",
                                results.stream()
                                        .map(result -> result.finishedAt)
                                        .min(Comparator.naturalOrder())
                                        .orElseThrow()
                                        .minus(ANY_ZONE),
                                "end",
                                results.stream()
                                        .map(result -> result.finishedAt)
                                        .max(Comparator.naturalOrder())
                                        .orElseThrow()
                                        .plus(ANY_ZONE),
                                "onDays",
                                marks(
                                        results,
                                        result -> requireNonNull(result.recordedDay)
                                                .toEpochDay()),
                                "atTimes",
                                marks(results, result -> result.finishedAt.getEpochSecond())));
    }

    private static String[] marks(List<Result> results, ToLongFunction<Result> when) {
        return results.stream()
                .map(result -> Joiner.on(' ').skipNulls().join(result.memberId, when.applyAsLong(result), result.total))
                .distinct()
                .toArray(String[]::new);
    }
}
