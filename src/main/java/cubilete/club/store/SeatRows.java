package cubilete.club.store;

import cubilete.club.ClubGame;
import cubilete.club.store.DepartureRows.Departure;
import cubilete.platform.db.Sql;
import cubilete.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Which games hold each member's name. */
public final class SeatRows {
    /** A game that holds a member's name. */
    public record Seat(UUID gameId, String kind) {}

    private SeatRows() {}

    /** Makes the rows of these games what their summaries say. */
    public static void replace(Sql sql, UUID club, List<ClubGame> games) {
        sql.updateEach(
                "delete from club_seats where club_id = ? and game_id = ?", games, game -> Sql.values(club, game.id()));
        var rows = new ArrayList<@Nullable Object[]>();
        for (var game : games) {
            var summary = game.summary();
            if (summary != null) {
                for (var member : summary.everyone()) {
                    boolean expected = summary.members().contains(member)
                            || summary.invited().contains(member);
                    rows.add(Sql.values(
                            club,
                            game.id(),
                            member,
                            game.kind(),
                            expected ? Words.of(summary.status()) : null,
                            game.createdAt()));
                }
            }
        }
        sql.updateEach("insert into club_seats values (?, ?, ?, ?, ?, ?)", rows, row -> row);
    }

    /** Some of their games, or only of the unfinished ones. In no order, so that those that fail hide no others. */
    public static List<Seat> of(Sql sql, Departure departure, boolean unfinished, int limit) {
        return sql.list(
                "select game_id, kind from club_seats where member_id = ? and club_id = ?"
                        + (unfinished ? " and status <> 'finished'" : "") + " order by random() limit ?",
                row -> new Seat(Sql.id(row, "game_id"), row.getString("kind")),
                departure.member(),
                departure.club(),
                limit);
    }

    public static void delete(Sql sql, Departure departure, UUID gameId) {
        sql.update(
                "delete from club_seats where club_id = ? and game_id = ? and member_id = ?",
                departure.club(),
                gameId,
                departure.member());
    }
}
