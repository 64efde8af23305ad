package cubilete.game.read;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import cubilete.game.StoredGame;
import cubilete.platform.EventLoop;
import cubilete.platform.stream.Signals;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The games as this replica last saved or read them for a move, so that the next need not read or parse anything. Each is only a
 * guess, which the next save proves or disproves.
 */
@Singleton
public class RecentGames {

    /** {@code ownVersion} is the last that this replica saved. */
    private record Recent(StoredGame<?> game, int ownVersion, AtomicBoolean worthGuessing) {}

    private final Cache<UUID, Recent> games = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / 16)
            .<UUID, Recent>weigher((id, last) ->
                    1_000 + 4 * (last.game.source().length() + last.game.rules().length()))
            .expireAfterWrite(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    /** If another replica made the move before this one, it may well make the next, and a wrong guess costs more than a read. */
    public void noteSaved(StoredGame<?> game, int versionBefore) {
        games.asMap().compute(game.id(), (id, last) -> {
            boolean followsOwn = last == null || last.ownVersion == versionBefore;
            return game.closesAt() != null ? null : new Recent(game, game.version(), new AtomicBoolean(followsOwn));
        });
    }

    /** The next move will read the game. */
    public void doubt(UUID id) {
        Optional.ofNullable(games.getIfPresent(id)).ifPresent(last -> last.worthGuessing.set(false));
    }

    /** A worker gets each guess once, so that it reads if it has to start again. The event loop leaves it for that worker. */
    Optional<StoredGame<?>> guess(UUID id) {
        return Optional.ofNullable(games.getIfPresent(id))
                .filter(last -> EventLoop.isHere() ? last.worthGuessing.get() : last.worthGuessing.getAndSet(false))
                .map(Recent::game);
    }

    void noteRead(StoredGame<?> game) {
        games.asMap()
                .compute(
                        game.id(),
                        (id, last) -> new Recent(game, last == null ? 0 : last.ownVersion, new AtomicBoolean(true)));
    }

    void start(@Observes StartupEvent event, Signals signals) {
        signals.onChangeElsewhere(this::doubt);
    }
}
