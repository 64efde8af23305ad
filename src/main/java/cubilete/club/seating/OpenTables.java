package cubilete.club.seating;

import cubilete.club.ClubRows;
import cubilete.club.game.GameUpdate;
import cubilete.club.game.GamesChanged;
import cubilete.engine.Status;
import cubilete.platform.db.NativeSql;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.UUID;

/** Where those who seek alike find one another. */
@Singleton
class OpenTables extends ClubRows<OpenTable, OpenTable.Key> {

    OpenTables() {
        super(OpenTable.class);
    }

    void deleteStarted(@Observes GamesChanged changed) {
        var started = changed.updates().stream()
                .filter(update -> update.hasBeen(game -> game.status() == Status.WAITING)
                        && (update.after() == null || update.after().status() != Status.WAITING))
                .map(GameUpdate::id)
                .toArray(UUID[]::new);
        if (started.length > 0) {
            NativeSql.update(
                    "delete from club_seeks where club_id = :club and game_id = any(:games)",
                    Map.of("club", changed.club().id, "games", started));
        }
    }
}
