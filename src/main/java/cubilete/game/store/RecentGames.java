package cubilete.game.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import cubilete.platform.stream.Signals;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The rows that this replica saved last, so that a game's next move need not read it. They are only a guess: the
 * save's {@link GameCommit.Basis} is what proves one right.
 */
@Singleton
public class RecentGames {

    private record Recent(GameRow row, AtomicBoolean worthGuessing) {}

    private final Cache<UUID, Recent> rows = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / 32)
            .<UUID, Recent>weigher((id, last) -> 400 + 2 * (last.row.state.length() + last.row.rules.length()))
            .expireAfterWrite(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    /** Gives a row only once, so that of several racing requests only one guesses. */
    public Optional<GameRow> take(UUID id) {
        return Optional.ofNullable(rows.getIfPresent(id))
                .filter(last -> last.worthGuessing.getAndSet(false))
                .map(Recent::row);
    }

    /** If another replica made the move before this one, it may well make the next, and a wrong guess costs more than a read. */
    void remember(GameCommit write) {
        var row = write.game();
        rows.asMap()
                .compute(
                        row.id,
                        (id, last) -> row.closesAt != null
                                ? null
                                : new Recent(
                                        row,
                                        new AtomicBoolean(last == null || last.row.version == write.versionBefore())));
    }

    void start(@Observes StartupEvent event, Signals signals) {
        // Taking a row uses up its one guess, so the next move reads the game.
        signals.onChangeElsewhere(this::take);
    }
}
