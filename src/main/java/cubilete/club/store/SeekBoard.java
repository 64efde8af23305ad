package cubilete.club.store;

import cubilete.game.service.SeekService;
import cubilete.platform.db.Database;
import cubilete.platform.db.Sql;
import java.time.Clock;
import java.util.List;
import java.util.UUID;

/** Where the open table of one kind of seek is posted. {@code turnSeconds} is 0 for no clock. */
public record SeekBoard(Database database, Clock clock, UUID club, String kind, int playerCount, int turnSeconds)
        implements SeekService.Board {
    private static final String FIND =
            "select game_id, created_at from club_seeks where club_id = ? and kind = ? and player_count = ? and turn_seconds = ?";

    /** For tables that have started or are gone. */
    public static void close(Sql sql, UUID club, List<UUID> games) {
        if (!games.isEmpty()) {
            sql.update("delete from club_seeks where club_id = ? and game_id = any(?)", club, Sql.array(games));
        }
    }

    @Override
    public SeekService.Posting current() {
        var own = new SeekService.Posting(UUID.randomUUID(), true, clock.instant());
        return database.run(sql -> {
            while (true) {
                var posted = sql.first(
                        FIND,
                        row -> new SeekService.Posting(Sql.id(row, "game_id"), false, Sql.time(row, "created_at")),
                        club,
                        kind,
                        playerCount,
                        turnSeconds);
                if (posted.isPresent()) {
                    return posted.get();
                }
                if (sql.update(
                                "insert into club_seeks values (?, ?, ?, ?, ?, ?) on conflict do nothing",
                                club,
                                kind,
                                playerCount,
                                turnSeconds,
                                own.gameId(),
                                own.at())
                        > 0) {
                    return own;
                }
            }
        });
    }

    @Override
    public void close(UUID gameId) {
        database.run(sql -> {
            close(sql, club, List.of(gameId));
            return true;
        });
    }
}
