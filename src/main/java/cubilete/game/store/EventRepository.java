package cubilete.game.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;

/** Reads the logs. */
@Singleton
public class EventRepository implements PanacheRepositoryBase<EventRow, EventRow.Key> {

    /** The events after {@code after} up to {@code last}, oldest first. */
    @Transactional
    public List<EventRow> between(UUID gameId, int after, int last) {
        return list("gameId = ?1 and seq > ?2 and seq <= ?3 order by seq", gameId, after, last);
    }
}
