package cubilete.tournament.store;

import cubilete.platform.db.Sql;
import cubilete.tournament.Entrant;
import cubilete.tournament.Pairing;
import cubilete.tournament.Tournament;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Who has entered each tournament. */
public final class EntrantRows {

    private static final String OF_TOURNAMENT = " where club_id = ? and tournament_id = ? ";
    private static final String COUNTS = "and (seated or not withdrawn)";
    private static final String COUNT = "select count(*) from club_entrants" + OF_TOURNAMENT;

    /** A member who has withdrawn, and has yet to be resigned from that game. */
    public record Leaver(UUID member, UUID gameId) {}

    private EntrantRows() {}

    /** Those who {@link Entrant#counts count}, in the order of their entry. */
    public static List<Entrant> of(Sql sql, Tournament tournament) {
        return sql.list(
                "select * from club_entrants" + OF_TOURNAMENT + COUNTS + " order by number",
                EntrantRows::read,
                tournament.club(),
                tournament.id());
    }

    public static Optional<Entrant> find(Sql sql, Tournament tournament, UUID member) {
        return sql.first(
                "select * from club_entrants" + OF_TOURNAMENT + "and member_id = ?",
                EntrantRows::read,
                tournament.club(),
                tournament.id(),
                member);
    }

    /** Of those who have not withdrawn. */
    public static int countPlayers(Sql sql, Tournament tournament) {
        return (int) sql.number(COUNT + "and not withdrawn", tournament.club(), tournament.id());
    }

    /** Of those who are ranked. */
    public static int countAll(Sql sql, Tournament tournament) {
        return (int) sql.number(COUNT + COUNTS, tournament.club(), tournament.id());
    }

    /** One who comes back keeps their number. */
    public static void enter(Sql sql, Tournament tournament, List<UUID> members) {
        long before =
                sql.number("select max(number) from club_entrants" + OF_TOURNAMENT, tournament.club(), tournament.id());
        sql.update("""
                insert into club_entrants
                select ?, ?, member, ? + n, false from unnest(?::uuid[]) with ordinality as entered(member, n)
                on conflict (club_id, tournament_id, member_id) do update set withdrawn = false, removed = false""", tournament.club(), tournament.id(), before, Sql.array(members));
    }

    public static void seat(Sql sql, Tournament tournament, List<Pairing> tables) {
        sql.update(
                "update club_entrants set seated = true" + OF_TOURNAMENT + "and not seated and member_id = any(?)",
                tournament.club(),
                tournament.id(),
                Sql.array(tables.stream()
                        .flatMap(table -> table.members().stream())
                        .toList()));
    }

    /** Notes the table that they have in the present round, if any. False if they were no player. */
    public static boolean withdraw(Sql sql, Tournament tournament, UUID member, boolean removed) {
        return sql.update(
                        """
                update club_entrants set withdrawn = true, removed = ?, leaves = (
                    select game_id from club_pairings
                    where club_id = ? and tournament_id = ? and round = ? and ? = any(members))
                where club_id = ? and tournament_id = ? and member_id = ? and not withdrawn""",
                        removed,
                        tournament.club(),
                        tournament.id(),
                        tournament.round(),
                        member,
                        tournament.club(),
                        tournament.id(),
                        member)
                > 0;
    }

    /** Notes again those of these players who have withdrawn. An undo may have reopened their table. */
    public static void leaveAgain(Sql sql, Tournament tournament, Map<UUID, List<UUID>> playersByGame) {
        sql.updateEach(
                "update club_entrants set leaves = ?" + OF_TOURNAMENT
                        + "and withdrawn and leaves is null and member_id = any(?)",
                playersByGame.entrySet(),
                game -> Sql.values(game.getKey(), tournament.club(), tournament.id(), Sql.array(game.getValue())));
    }

    /** The unfinished tournaments in which they play. */
    public static List<UUID> tournamentsOf(Sql sql, UUID club, UUID member) {
        return sql.list("""
                select id from club_entrants entrant join club_tournaments tournament
                    on tournament.club_id = entrant.club_id and id = tournament_id
                where member_id = ? and entrant.club_id = ? and not withdrawn and phase <> 'finished'""", row -> Sql.id(row, "id"), member, club);
    }

    public static List<Leaver> leavers(Sql sql, UUID club, UUID tournament) {
        return sql.list(
                "select member_id, leaves from club_entrants" + OF_TOURNAMENT + "and leaves is not null",
                row -> new Leaver(Sql.id(row, "member_id"), Sql.id(row, "leaves")),
                club,
                tournament);
    }

    public static void markResigned(Sql sql, Tournament tournament, List<Leaver> leavers) {
        sql.updateEach(
                "update club_entrants set leaves = null" + OF_TOURNAMENT + "and member_id = ? and leaves = ?",
                leavers,
                leaver -> Sql.values(tournament.club(), tournament.id(), leaver.member(), leaver.gameId()));
    }

    private static Entrant read(ResultSet row) throws SQLException {
        return new Entrant(
                Sql.id(row, "member_id"),
                row.getBoolean("withdrawn"),
                row.getBoolean("removed"),
                row.getBoolean("seated"));
    }
}
