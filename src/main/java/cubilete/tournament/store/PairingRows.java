package cubilete.tournament.store;

import com.google.common.collect.Streams;
import cubilete.engine.Status;
import cubilete.game.GameReport;
import cubilete.platform.db.Sql;
import cubilete.text.Words;
import cubilete.tournament.Pairing;
import cubilete.tournament.Tournament;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** Tournaments' tables. */
public final class PairingRows {

    /** A table of some tournament. */
    public record Owned(UUID tournament, Pairing table) {}

    private PairingRows() {}

    /** In order. */
    public static List<Pairing> ofRounds(Sql sql, Tournament tournament, int first, int last) {
        return sql.list(
                "select * from club_pairings where club_id = ? and tournament_id = ? and round between ? and ? order by round, number",
                PairingRows::read,
                tournament.club(),
                tournament.id(),
                first,
                last);
    }

    public static List<Pairing> ofPresentRound(Sql sql, Tournament tournament) {
        return ofRounds(sql, tournament, tournament.round(), tournament.round());
    }

    /** Those that the tables of its present round have. An earlier one that is reopened holds nothing up. */
    public static List<Status> statuses(Sql sql, Tournament tournament) {
        return sql.list(
                "select distinct status from club_pairings where club_id = ? and tournament_id = ? and round = ?",
                row -> Words.parse(Status.class, row.getString(1)),
                tournament.club(),
                tournament.id(),
                tournament.round());
    }

    /** Of those games that are a tournament's. */
    public static List<Owned> ofGames(Sql sql, UUID club, Collection<UUID> games) {
        return sql.list(
                "select * from club_pairings where club_id = ? and game_id = any(?)",
                row -> new Owned(Sql.id(row, "tournament_id"), read(row)),
                club,
                Sql.array(games));
    }

    public static void insert(Sql sql, Tournament tournament, List<Pairing> tables) {
        sql.updateEach(
                "insert into club_pairings values (?, ?, ?, ?, ?, ?, ?, '{}', '{}')",
                IntStream.range(0, tables.size()).boxed().toList(),
                at -> {
                    var table = tables.get(at);
                    return Sql.values(
                            tournament.club(),
                            table.gameId(),
                            tournament.id(),
                            table.round(),
                            at + 1,
                            Sql.array(table.members()),
                            Words.of(table.status()));
                });
    }

    public static void update(Sql sql, UUID club, List<Pairing> tables) {
        sql.updateEach(
                "update club_pairings set status = ?, places = ?, points = ? where club_id = ? and game_id = ?",
                tables,
                table -> Sql.values(
                        Words.of(table.status()),
                        table.finishes().stream()
                                .mapToInt(GameReport.Finish::place)
                                .toArray(),
                        table.finishes().stream()
                                .mapToInt(GameReport.Finish::points)
                                .toArray(),
                        club,
                        table.gameId()));
    }

    /** Gives tables their first status, by game. The club may have heard of a later one already. */
    public static void open(Sql sql, UUID club, Map<UUID, Status> statuses) {
        sql.updateEach(
                "update club_pairings set status = ? where club_id = ? and game_id = ? and status = 'waiting'",
                statuses.entrySet(),
                table -> Sql.values(Words.of(table.getValue()), club, table.getKey()));
    }

    private static Pairing read(ResultSet row) throws SQLException {
        var finishes = Streams.zip(
                Sql.items(row, "places", Integer.class).stream(),
                Sql.items(row, "points", Integer.class).stream(),
                GameReport.Finish::new);
        return new Pairing(
                Sql.id(row, "game_id"),
                row.getInt("round"),
                Sql.items(row, "members", UUID.class),
                Words.parse(Status.class, row.getString("status")),
                finishes.toList());
    }
}
