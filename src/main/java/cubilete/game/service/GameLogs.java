package cubilete.game.service;

import cubilete.engine.Entry;
import cubilete.engine.History;
import cubilete.error.ErrorCode;
import cubilete.game.StoredGame;
import cubilete.game.codec.EventCodec;
import cubilete.game.store.EventRepository;
import cubilete.game.store.EventRow;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.limits.Budget;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads games' logs, within bounds on memory. */
@Singleton
public class GameLogs {

    /** Work on more events than this needs one of the few places for long requests. */
    static final int LONG = 1_000;

    /** What an ordinary event takes in the database, with its index. */
    static final long STORED_PER_EVENT = 300;

    private static final long MEMORY_PER_ROW = 4 * 1024;
    private static final long MEMORY_PER_ENTRY = 512;

    /** Events as the API shows them. */
    public record Page(List<String> events, boolean more) {}

    private final EventRepository events;
    private final GameQueries queries;
    private final ComputePool compute;

    GameLogs(EventRepository events, GameQueries queries, ComputePool compute) {
        this.queries = queries;
        this.events = events;
        this.compute = compute;
    }

    public Page page(StoredGame<?> game, int after, int limit, Budget budget) {
        int last = (int) Math.min(game.version(), (long) after + limit);
        budget.hold((last - after) * MEMORY_PER_ROW);
        return new Page(rows(game, after, last).stream().map(row -> row.body).toList(), last < game.version());
    }

    /** Lends {@code use} the log up to an event. It is the one way to load a whole log, and must not be kept. */
    public <T> T read(StoredGame<?> game, int lastSeq, Budget budget, Function<History, T> use) {
        try (var permit = compute.claim(ComputePool.Job.LONG_REQUEST, budget)) {
            if (lastSeq > LONG) {
                permit.take();
                budget.payForData(lastSeq * STORED_PER_EVENT);
            }
            budget.hold(Math.min(lastSeq, LONG) * MEMORY_PER_ROW + lastSeq * MEMORY_PER_ENTRY);
            // The text of an event is several times its size as an entry, so only a page of it is held at once.
            var entries = new ArrayList<Entry>(lastSeq);
            for (int after = 0; after < lastSeq; after += LONG) {
                for (var row : rows(game, after, Math.min(lastSeq, after + LONG))) {
                    entries.add(EventCodec.read(row, game.type().codec()));
                }
            }
            return use.apply(new History(entries));
        }
    }

    private List<EventRow> rows(StoredGame<?> game, int after, int last) {
        var rows = events.between(game.id(), after, last);
        if (rows.size() < last - after) {
            // Since it was read it has been deleted, or has lost events in a failover.
            throw queries.exists(game.id()) ? ErrorCode.UNAVAILABLE.because("game.rewound") : StoredGame.notFound();
        }
        return rows;
    }
}
