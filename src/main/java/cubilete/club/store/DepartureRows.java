package cubilete.club.store;

import cubilete.platform.db.Sql;
import java.util.List;
import java.util.UUID;

/** The erased members whose games and results are still to be dealt with. */
public final class DepartureRows {

    /** An erased member. */
    public record Departure(UUID club, UUID member) {}

    private DepartureRows() {}

    public static void insert(Sql sql, UUID club, List<UUID> members) {
        sql.updateEach(
                "insert into club_departures values (?, ?) on conflict do nothing",
                members,
                member -> Sql.values(club, member));
    }

    /** In no order, so that none waits behind one that keeps failing. */
    public static List<Departure> some(Sql sql, int limit) {
        return sql.list(
                "select * from club_departures order by random() limit ?",
                row -> new Departure(Sql.id(row, "club_id"), Sql.id(row, "member_id")),
                limit);
    }

    public static void delete(Sql sql, Departure departure) {
        sql.update(
                "delete from club_departures where club_id = ? and member_id = ?",
                departure.club(),
                departure.member());
    }
}
