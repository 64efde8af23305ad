package cubilete.game.service;

import cubilete.engine.Entry;
import cubilete.engine.History;
import cubilete.game.StoredGame;
import cubilete.game.codec.EventCodec;
import cubilete.game.store.EventRepository;
import cubilete.game.store.EventRow;
import cubilete.platform.compute.Budget;
import cubilete.platform.compute.ComputePool;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads games' logs, within bounds on memory. */
@Singleton
public class GameLogs {

    /** Work on more events than this needs one of the few places for long requests, so that together they fit the heap. */
    static final int LONG = 1_000;

    /** Events as the API shows them. */
    public record Page(List<String> events, boolean more) {}

    private final EventRepository events;
    private final ComputePool compute;

    GameLogs(EventRepository events, ComputePool compute) {
        this.events = events;
        this.compute = compute;
    }

    public Page page(StoredGame<?> game, int after, int limit) {
        int last = (int) Math.min(game.version(), (long) after + limit);
        return new Page(rows(game, after, last).stream().map(row -> row.body).toList(), last < game.version());
    }

    /** Lends {@code use} the log up to an event. It is the one way to load a whole log, and must not be kept. */
    public <T> T read(StoredGame<?> game, int lastSeq, Budget budget, Function<History, T> use) {
        try (var permit = compute.claim(ComputePool.Job.LONG_REQUEST, budget)) {
            if (lastSeq > LONG) {
                permit.take();
            }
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
            // It was deleted since it was read.
            throw StoredGame.notFound();
        }
        return rows;
    }
}
