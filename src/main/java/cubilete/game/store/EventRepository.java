package cubilete.game.store;

import cubilete.platform.db.Database;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Reads the logs. */
@Singleton
public class EventRepository implements PanacheRepositoryBase<EventRow, EventRow.Key> {

    private static final String BETWEEN =
            "select seq, request, body from events where game_id = ? and seq > ? and seq <= ? order by seq";

    private final Database database;

    EventRepository(Database database) {
        this.database = database;
    }

    /** The events after {@code after} up to {@code last}, oldest first. */
    public List<EventRow> between(UUID gameId, int after, int last) {
        // A session would keep every page of a long log as entities, or its connection for as long as a stream lasts.
        return database.run(sql -> sql.list(
                BETWEEN,
                found -> {
                    var row = new EventRow();
                    row.gameId = gameId;
                    row.seq = found.getInt(1);
                    row.request = found.getInt(2);
                    row.body = found.getString(3);
                    return row;
                },
                gameId,
                after,
                last));
    }

    /** The state that an event left, if that was kept. */
    @ActivateRequestContext
    public Optional<String> checkpoint(UUID gameId, int seq) {
        return getSession()
                .createNativeQuery("select checkpoint from events where game_id = ?1 and seq = ?2", String.class)
                .setParameter(1, gameId)
                .setParameter(2, seq)
                .uniqueResultOptional();
    }
}
