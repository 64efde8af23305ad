package cubilete.game.read;

import cubilete.engine.Entry;
import cubilete.engine.Game;
import cubilete.engine.History;
import cubilete.engine.Play;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.codec.EventCodec;
import cubilete.game.codec.RowCodec;
import cubilete.game.store.EventRepository;
import cubilete.game.store.EventRow;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.json.Json;
import cubilete.platform.limits.Budget;
import cubilete.platform.retry.Overtaken;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads games' logs, within bounds on memory. */
@Singleton
public class GameLogs {

    /** Work on more events than this needs one of the few places for long requests. */
    public static final int LONG = 1_000;

    /** What an ordinary event takes in the database, with its index. */
    public static final long STORED_PER_EVENT = 300;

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
        budget.hold((last - after) * memoryPerRow(game));
        return new Page(rows(game, after, last).stream().map(EventRow::body).toList(), last < game.version());
    }

    /** Lends {@code use} the log up to an event, which must not be kept. A long one costs as much as storing it did. */
    public <T> T read(StoredGame<?> game, int lastSeq, Budget budget, Function<History, T> use) {
        return load(game, 0, lastSeq, lastSeq * STORED_PER_EVENT, budget, use);
    }

    /** The whole log, for a change that no limit may refuse. It costs what {@link #read} does, but may leave a debt. */
    public History readAnyway(StoredGame<?> game, Budget budget) {
        if (game.version() > LONG) {
            budget.charge(game.version() * STORED_PER_EVENT);
        }
        return entries(game, 0, game.version(), budget::holdAnyway);
    }

    /** The game as it stood after an event. Front ends step through these, so only their number is charged for. */
    public <G extends Game<G>> StoredGame<G> past(StoredGame<G> game, int version, Budget budget) {
        return game.at(version, replay(game, version, version, budget));
    }

    /** The state to keep beside an event, for one in every thousand. */
    public static <G extends Game<G>> @Nullable String checkpoint(GameType<G> type, Play.Moment<G> moment) {
        return moment.entry().seq() % LONG == 0 ? Json.write(RowCodec.writeState(type, moment.game())) : null;
    }

    /** From the last checkpoint before event {@code first}, or from an earlier one if an undo reaches past that. */
    private <G extends Game<G>> G replay(StoredGame<G> game, int first, int last, Budget budget) {
        int mark = (first - 1) / LONG * LONG;
        // An erasure removes them.
        var checkpoint = mark == 0 ? Optional.<String>empty() : events.checkpoint(game.id(), mark);
        var start =
                checkpoint.map(state -> RowCodec.readCheckpoint(game, state)).orElseGet(game.state()::unplayed);
        int after = checkpoint.isPresent() ? mark : 0;
        Supplier<G> result = load(game, after, last, 0, budget, history -> {
            int undone = history.earliestUndone();
            if (undone <= after) {
                return () -> replay(game, undone, last, budget);
            }
            var state = history.replayFrom(start);
            return () -> state;
        });
        return result.get();
    }

    private <T> T load(StoredGame<?> game, int after, int last, long price, Budget budget, Function<History, T> use) {
        try (var permit = compute.claim(ComputePool.Job.LONG_REQUEST, budget)) {
            if (last - after > LONG) {
                permit.take();
                budget.allow(price);
                budget.charge(price);
            }
            return use.apply(entries(game, after, last, budget::hold));
        }
    }

    /** The one way to load a log. */
    private History entries(StoredGame<?> game, int after, int last, LongConsumer hold) {
        int count = last - after;
        long memory = Math.min(count, LONG) * memoryPerRow(game) + count * MEMORY_PER_ENTRY;
        // The text of an event is several times its size as an entry, so only a page of it is held at once.
        var entries = new ArrayList<Entry>(count);
        for (int from = after; from < last; from += LONG) {
            hold.accept(memory);
            for (var row : rows(game, from, Math.min(last, from + LONG))) {
                entries.add(EventCodec.read(row, game.type().codec()));
                memory += Math.max(0, row.body().length() - MEMORY_PER_ENTRY);
            }
        }
        queries.requireSameNames(game);
        return new History(entries);
    }

    /** Every event may be a correction, which names all the players four times. */
    private static long memoryPerRow(StoredGame<?> game) {
        long names = game.table().names().stream().mapToInt(String::length).sum();
        return MEMORY_PER_ROW + 16 * names;
    }

    private List<EventRow> rows(StoredGame<?> game, int after, int last) {
        var rows = events.between(game.id(), after, last);
        if (rows.size() < last - after) {
            // Since it was read it has been deleted, or has lost events in a failover.
            throw queries.find(game.type(), game.id()).isPresent() ? new Overtaken() : StoredGame.notFound();
        }
        return rows;
    }
}
