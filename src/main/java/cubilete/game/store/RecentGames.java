package cubilete.game.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;

/**
 * The rows that this replica saved last, so that a game's next move need not read it. They are only a guess: the
 * save's {@link GameCommit.Basis} is what proves one right.
 */
@Singleton
public class RecentGames {

    private final Cache<UUID, GameRow> rows = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / 32)
            .<UUID, GameRow>weigher((id, row) -> 400 + 2 * (row.state.length() + row.rules.length()))
            .expireAfterWrite(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    /** Takes the row out, so that of several racing requests only one guesses. */
    public Optional<GameRow> take(UUID id) {
        return Optional.ofNullable(rows.asMap().remove(id));
    }

    void remember(GameRow row) {
        rows.put(row.id, row);
    }

    void forget(UUID id) {
        rows.invalidate(id);
    }
}
