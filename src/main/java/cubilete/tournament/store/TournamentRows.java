package cubilete.tournament.store;

import cubilete.club.store.DueRows;
import cubilete.engine.Settings;
import cubilete.platform.db.Sql;
import cubilete.platform.json.Cursor;
import cubilete.text.Words;
import cubilete.tournament.Format;
import cubilete.tournament.Scoreboard;
import cubilete.tournament.Tournament;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The tournaments themselves. Whoever changes one has locked its club, but for {@link #claim}. */
public final class TournamentRows {

    /** Long enough to make the games of the largest round. */
    private static final String LEASE = "now() + interval '5 seconds'";

    private static final String SAVE = """
            update club_tournaments set round = ?, phase = ?, winners = ?, due_at = case
                when ? or exists (select from club_entrants where club_id = ? and tournament_id = ? and leaves is not null)
                then coalesce(due_at, clock.now) end
            from (select now()) clock where club_id = ? and id = ?""";

    private TournamentRows() {}

    public static Optional<Tournament> find(Sql sql, UUID club, UUID id) {
        return sql.first("select * from club_tournaments where club_id = ? and id = ?", TournamentRows::read, club, id);
    }

    public static Tournament require(Sql sql, UUID club, UUID id) {
        return find(sql, club, id).orElseThrow(Tournament::notFound);
    }

    /** With the rounds that have started. The entrants are read last, so that nobody at a table is missing. */
    public static Scoreboard inFull(Sql sql, Tournament tournament) {
        var tables = PairingRows.ofRounds(sql, tournament, 1, tournament.roundsStarted());
        return new Scoreboard(tournament, EntrantRows.of(sql, tournament), tables);
    }

    /** Newest first. */
    public static List<Tournament> list(Sql sql, UUID club, Cursor after, int limit) {
        return sql.list(
                "select * from club_tournaments where club_id = ? and (created_at, id) < (?, ?) order by created_at desc, id desc limit ?",
                TournamentRows::read,
                club,
                after.time(),
                after.id(),
                limit);
    }

    public static int countUnfinished(Sql sql, UUID club) {
        return (int)
                sql.number("select count(*) from club_tournaments where club_id = ? and phase <> 'finished'", club);
    }

    public static void insert(Sql sql, Tournament tournament) {
        var format = tournament.format();
        sql.update(
                "insert into club_tournaments values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, '{}', ?, null, ?)",
                tournament.club(),
                tournament.id(),
                format.name(),
                format.kind(),
                format.tableSize(),
                format.rounds(),
                format.finalists(),
                Words.of(format.rankBy()),
                format.autoNext(),
                format.turnSeconds(),
                Words.of(format.dicePolicy()),
                format.advice(),
                Words.of(tournament.phase()),
                tournament.createdAt(),
                Words.of(format.entry()));
    }

    /** It is due for as long as the service has something to do for it. */
    public static void save(Sql sql, Tournament tournament) {
        sql.update(
                SAVE,
                tournament.round(),
                Words.of(tournament.phase()),
                Sql.array(tournament.winners()),
                tournament.phase() == Tournament.Phase.DRAWN || tournament.goesOnByItself(),
                tournament.club(),
                tournament.id(),
                tournament.club(),
                tournament.id());
    }

    /** Has other replicas leave what is due to the caller, for a while. That only saves work: any step may run twice. */
    public static void claim(Sql sql, Tournament tournament) {
        sql.update(
                "update club_tournaments set due_at = " + LEASE
                        + " where club_id = ? and id = ? and due_at is not null",
                tournament.club(),
                tournament.id());
    }

    /** Claims the one that has been due the longest. */
    public static Optional<Tournament> claimDue(Sql sql) {
        return DueRows.claim(sql, "club_tournaments", "due_at = " + LEASE, 1, TournamentRows::read).stream()
                .findFirst();
    }

    public static void delete(Sql sql, Tournament tournament) {
        for (var table : List.of("club_pairings", "club_entrants")) {
            sql.update(
                    "delete from " + table + " where club_id = ? and tournament_id = ?",
                    tournament.club(),
                    tournament.id());
        }
        sql.update("delete from club_tournaments where club_id = ? and id = ?", tournament.club(), tournament.id());
    }

    private static Tournament read(ResultSet row) throws SQLException {
        var format = new Format(
                row.getString("name"),
                row.getString("kind"),
                row.getInt("table_size"),
                row.getInt("rounds"),
                row.getInt("finalists"),
                Words.parse(Format.RankBy.class, row.getString("rank_by")),
                row.getBoolean("auto_next"),
                row.getObject("turn_seconds", Integer.class),
                Words.parse(Settings.DicePolicy.class, row.getString("dice_policy")),
                row.getBoolean("advice"),
                Words.parse(Format.Entry.class, row.getString("entry")),
                row.getBoolean("ranks_by_score_alone"));
        return new Tournament(
                Sql.id(row, "club_id"),
                Sql.id(row, "id"),
                format,
                row.getInt("round"),
                Words.parse(Tournament.Phase.class, row.getString("phase")),
                Sql.items(row, "winners", UUID.class),
                Sql.time(row, "created_at"));
    }
}
