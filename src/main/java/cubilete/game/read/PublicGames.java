package cubilete.game.read;

import cubilete.engine.Game;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.store.GameRepository;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;

/** The list of public games that have a free seat. */
@Singleton
public class PublicGames {

    private static final Duration IDLE = Duration.ofHours(1);

    private final GameRepository games;
    private final GameQueries queries;
    private final Clock clock;

    PublicGames(GameRepository games, GameQueries queries, Clock clock) {
        this.queries = queries;
        this.games = games;
        this.clock = clock;
    }

    public <G extends Game<G>> Page<StoredGame<G>> page(GameType<G> type, Cursor after, int limit) {
        var rows = games.listed(type.name(), clock.instant().minus(IDLE), after, limit + 1);
        return Page.of(rows, limit, row -> Cursor.of(row.createdAt, row.id)).map(row -> queries.read(type, row));
    }
}
