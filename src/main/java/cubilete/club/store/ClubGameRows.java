package cubilete.club.store;

import static java.util.stream.Collectors.toMap;

import cubilete.club.ClubGame;
import cubilete.game.GameReport;
import cubilete.game.codec.ReportCodec;
import cubilete.platform.db.Sql;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Json;
import cubilete.text.Words;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Clubs' games in brief. */
public final class ClubGameRows {
    private static final String SAVE = """
            insert into club_games values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            on conflict (club_id, game_id) do update
            set handled = excluded.handled, status = excluded.status, summary = excluded.summary,
                to_play = excluded.to_play, changed_at = excluded.changed_at, finished_at = excluded.finished_at
            where club_games.handled = ?""";

    /** The subquery keeps the plan to one member's games, whatever the statistics say. */
    private static final String OF_MEMBER = """
            select game.* from club_seats listed, lateral (
                select * from club_games where club_id = listed.club_id and game_id = listed.game_id offset 0) game""";

    /** A game after more reports than the one numbered {@code from}. */
    public record Advance(int from, ClubGame game) {}

    private ClubGameRows() {}

    public static Map<UUID, ClubGame> byId(Sql sql, UUID club, Collection<UUID> ids) {
        return sql.list("""
                select game.* from unnest(?::uuid[]) as wanted(id), lateral (
                    select * from club_games where club_id = ? and game_id = wanted.id offset 0) game""", ClubGameRows::read, Sql.array(ids), club).stream()
                .collect(toMap(ClubGame::id, game -> game));
    }

    /** False if one of them has been advanced by another since it was read. */
    public static boolean advance(Sql sql, UUID club, List<Advance> advances) {
        return advances.size()
                == sql.updateEach(SAVE, advances, advance -> {
                    var game = advance.game();
                    var summary = Optional.ofNullable(game.summary());
                    return Sql.values(
                            club,
                            game.id(),
                            game.handled(),
                            game.kind(),
                            summary.map(each -> Words.of(each.status())).orElse(null),
                            summary.map(each -> Json.write(ReportCodec.write(each)))
                                    .orElse(null),
                            summary.map(GameReport.Summary::toPlay).orElse(null),
                            game.createdAt(),
                            game.changedAt(),
                            game.finishedAt(),
                            advance.from());
                });
    }

    /** Newest first. */
    public static List<ClubGame> list(Sql sql, UUID club, ClubGame.Filter filter, Cursor after, int limit) {
        var member = filter.toPlay() != null ? filter.toPlay() : filter.player();
        var query = new StringBuilder(member == null ? "select * from club_games listed" : OF_MEMBER);
        var values = new ArrayList<Object>();
        BiConsumer<String, @Nullable Object> narrow = (condition, value) -> {
            if (value != null) {
                query.append(" and ").append(condition);
                values.add(value);
            }
        };
        query.append(" where listed.status is not null");
        narrow.accept("listed.club_id = ?", club);
        narrow.accept("listed.member_id = ?", member);
        narrow.accept("listed.kind = ?", filter.kind());
        narrow.accept("listed.status = 'playing' and game.to_play = ?", filter.toPlay());
        narrow.accept(
                "exists (select from club_seats where club_id = game.club_id and game_id = game.game_id and member_id = ?)",
                filter.toPlay() == null ? null : filter.player());
        if (filter.status() != null) {
            // As a constant, it lets a partial index serve.
            query.append(" and listed.status = '")
                    .append(Words.of(filter.status()))
                    .append("'");
        }
        query.append(
                " and (listed.created_at, listed.game_id) < (?, ?) order by listed.created_at desc, listed.game_id desc limit ?");
        Collections.addAll(values, after.time(), after.id(), limit);
        return sql.list(query.toString(), ClubGameRows::read, values.toArray());
    }

    /** Some that are not known to be gone. */
    public static List<UUID> remaining(Sql sql, UUID club, int limit) {
        return sql.list(
                "select game_id from club_games where club_id = ? and status is not null limit ?",
                row -> Sql.id(row, "game_id"),
                club,
                limit);
    }

    /** For a deleted club, which hears no reports. */
    public static void forget(Sql sql, UUID club, UUID gameId) {
        sql.update("delete from club_games where club_id = ? and game_id = ?", club, gameId);
    }

    private static ClubGame read(ResultSet row) throws SQLException {
        var summary = row.getString("summary");
        return new ClubGame(
                Sql.id(row, "game_id"),
                row.getInt("handled"),
                row.getString("kind"),
                summary == null ? null : ReportCodec.readSummary(Json.parse(summary)),
                Sql.time(row, "created_at"),
                Sql.time(row, "changed_at"),
                Sql.timeOrNull(row, "finished_at"));
    }
}
