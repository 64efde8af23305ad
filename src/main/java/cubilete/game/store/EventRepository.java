package cubilete.game.store;

import cubilete.platform.db.NativeSql;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Reads the logs, which only a save adds to. */
@Singleton
@ActivateRequestContext
public class EventRepository {

    /** The events after {@code after} up to {@code last}, oldest first. */
    public List<EventRow> between(UUID game, int after, int last) {
        return NativeSql.list(
                EventRow.class,
                "select seq, request, body from events where game_id = :game and seq > :after and seq <= :last order by seq",
                Map.of("game", game, "after", after, "last", last));
    }

    /** The state that an event left, if that was kept. */
    public Optional<String> checkpoint(UUID game, int seq) {
        return NativeSql.query(
                        String.class,
                        "select checkpoint from events where game_id = :game and seq = :seq",
                        Map.of("game", game, "seq", seq))
                .uniqueResultOptional();
    }

    /** For an erasure. A checkpoint holds names too, so theirs go. Without one a past state only takes longer. */
    public void rewrite(UUID game, List<EventRow> rows) {
        NativeSql.update(
                """
            update events set body = new.body, checkpoint = null
            from unnest(cast(:seqs as integer[]), cast(:bodies as text[])) new(seq, body)
            where game_id = :game and events.seq = new.seq""",
                Map.of(
                        "game",
                        game,
                        "seqs",
                        rows.stream().map(EventRow::seq).toArray(Integer[]::new),
                        "bodies",
                        rows.stream().map(EventRow::body).toArray(String[]::new)));
    }
}
