package cubilete.game.service;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Game;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.codec.RowCodec;
import cubilete.game.store.GameRepository;
import cubilete.game.store.GameRow;
import cubilete.game.store.RecentGames;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;

/** Finds stored games. */
@Singleton
class GameQueries {

    private final GameRepository games;
    private final RecentGames recent;

    GameQueries(GameRepository games, RecentGames recent) {
        this.games = games;
        this.recent = recent;
    }

    boolean exists(UUID id) {
        return games.load(id).isPresent();
    }

    <G extends Game<G>> StoredGame<G> load(GameType<G> type, UUID id) {
        return find(type, id).orElseThrow(StoredGame::notFound);
    }

    <G extends Game<G>> Optional<StoredGame<G>> find(GameType<G> type, UUID id) {
        return ofType(type, games.load(id));
    }

    /** To follow a reading of the game's log, in which an erasure may since have changed the names. */
    void requireSameNames(StoredGame<?> game) {
        var tie = game.seats().club();
        if (tie != null
                && requireNonNull(load(game.type(), game.id()).seats().club()).hasRenamedSince(tie)) {
            throw StoredGame.changedWhileRead();
        }
    }

    /** The game as this replica last saved it, which may be out of date. */
    <G extends Game<G>> Optional<StoredGame<G>> guess(GameType<G> type, UUID id) {
        return ofType(type, recent.take(id));
    }

    private <G extends Game<G>> Optional<StoredGame<G>> ofType(GameType<G> type, Optional<GameRow> found) {
        return found.filter(row -> row.kind.equals(type.name())).map(row -> RowCodec.read(type, row));
    }
}
