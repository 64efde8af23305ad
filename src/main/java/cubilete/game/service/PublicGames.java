package cubilete.game.service;

import cubilete.engine.Game;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.codec.RowCodec;
import cubilete.game.store.GameRepository;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import cubilete.platform.limits.Budget;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;

/** The list of public games that have a free seat. */
@Singleton
public class PublicGames {

    /** A game with the longest rules and names, as a row, a state and an answer. */
    static final long MEMORY_PER_GAME = 64 * 1024;

    private static final Duration IDLE = Duration.ofHours(1);

    private final GameRepository games;
    private final Clock clock;

    PublicGames(GameRepository games, Clock clock) {
        this.games = games;
        this.clock = clock;
    }

    /** {@code cursor} is empty for the first page. */
    public <G extends Game<G>> Page<StoredGame<G>> page(GameType<G> type, String cursor, int limit, Budget budget) {
        var from = Cursor.parse(cursor).orElse(Cursor.TOP);
        budget.hold(limit * MEMORY_PER_GAME);
        var rows = games.listed(type.name(), clock.instant().minus(IDLE), from.time(), from.id(), limit + 1);
        return Page.of(rows, limit, row -> Cursor.of(row.createdAt, row.id)).map(row -> RowCodec.read(type, row));
    }
}
