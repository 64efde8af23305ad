package cubilete.game.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** Reads the logs. */
@Singleton
public class EventRepository implements PanacheRepositoryBase<EventRow, EventRow.Key> {

    /** The events after {@code after} up to {@code last}, oldest first. */
    @ActivateRequestContext
    public List<EventRow> between(UUID gameId, int after, int last) {
        var rows = list("gameId = ?1 and seq > ?2 and seq <= ?3 order by seq", gameId, after, last);
        // The session would keep every page of a long log.
        getSession().clear();
        return rows;
    }
}
