package cubilete.game.read;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Game;
import cubilete.game.GameType;
import cubilete.game.GameTypes;
import cubilete.game.Owner;
import cubilete.game.StoredGame;
import cubilete.game.codec.RowCodec;
import cubilete.game.store.GameRepository;
import cubilete.game.store.GameRow;
import cubilete.platform.EventLoop;
import cubilete.platform.retry.Overtaken;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Finds stored games, just as they are stored. */
@Singleton
public class GameQueries {

    private final GameRepository games;
    private final RecentGames recent;
    private final GameTypes types;
    private final Owner owner;

    GameQueries(GameRepository games, RecentGames recent, GameTypes types, Owner owner) {
        this.games = games;
        this.recent = recent;
        this.types = types;
        this.owner = owner;
    }

    public <G extends Game<G>> StoredGame<G> load(GameType<G> type, UUID id) {
        return find(type, id).orElseThrow(StoredGame::notFound);
    }

    public <G extends Game<G>> Optional<StoredGame<G>> find(GameType<G> type, UUID id) {
        return ofType(type, games.load(id));
    }

    /** The game as this replica last knew it, which may be out of date. */
    @SuppressWarnings("unchecked") // Its type says what it holds.
    public <G extends Game<G>> Optional<StoredGame<G>> guess(GameType<G> type, UUID id) {
        return recent.guess(id).filter(game -> game.type().equals(type)).map(game -> (StoredGame<G>) game);
    }

    /** On the event loop, reads the game unless there is a {@link #guess} at it, and goes on there once there is. */
    public CompletableFuture<?> recall(GameType<?> type, UUID id) {
        return !EventLoop.isHere() || recent.guess(id).isPresent()
                ? CompletableFuture.completedFuture(id)
                : games.loadSoon(id)
                        .thenAcceptAsync(row -> ofType(type, row).ifPresent(recent::noteRead), EventLoop.current());
    }

    /** Of whatever kind. Nobody else can change it until the caller's transaction ends. */
    public Optional<StoredGame<?>> lock(UUID id) {
        return games.lock(id).map(row -> read(types.require(row.kind), row));
    }

    public void requireUnchanged(StoredGame<?> game) {
        if (games.load(game.id())
                .filter(row -> row.version == game.version()
                        && row.changedAt.equals(game.changedAt())
                        && row.state.equals(game.source()))
                .isEmpty()) {
            throw new Overtaken();
        }
    }

    /** To follow a reading of the game's log, in which an erasure may since have changed the names. */
    void requireSameNames(StoredGame<?> game) {
        var tie = game.seats().tie();
        if (tie != null
                && requireNonNull(load(game.type(), game.id()).seats().tie()).hasRenamedSince(tie)) {
            throw new Overtaken();
        }
    }

    <G extends Game<G>> StoredGame<G> read(GameType<G> type, GameRow row) {
        return RowCodec.read(type, row, owner);
    }

    private <G extends Game<G>> Optional<StoredGame<G>> ofType(GameType<G> type, Optional<GameRow> found) {
        return found.filter(row -> row.kind.equals(type.name())).map(row -> read(type, row));
    }
}
