package cubilete.service;

import cubilete.store.Daemon;
import cubilete.store.GameRepository;
import cubilete.store.ReplyRepository;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Deletes expired retry keys and, only if retention is set, idle games. Small batches keep locks short. */
@Singleton
class Sweeper {

    private static final Duration REPLY_LIFE = Duration.ofHours(24);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);
    private static final int BATCH = 200;

    private final Daemon daemon = new Daemon("sweeper", this::sweepAndPause);
    private final GameRepository games;
    private final ReplyRepository replies;
    private final Ledger ledger;
    private final Optional<Duration> retention;

    Sweeper(
            GameRepository games,
            ReplyRepository replies,
            Ledger ledger,
            @ConfigProperty(name = "cubilete.retention") Optional<Duration> retention) {
        if (retention.filter(idle -> idle.toSeconds() < 1).isPresent()) {
            throw new ConfigurationException(
                    "CUBILETE_RETENTION must be a time such as 90d. Leave it unset to keep every game.");
        }
        this.games = games;
        this.replies = replies;
        this.ledger = ledger;
        this.retention = retention;
    }

    void start(@Observes StartupEvent event) {
        daemon.start();
    }

    void stop(@Observes ShutdownEvent event) {
        daemon.stop();
    }

    /** One batch of each. Returns whether more may be waiting. */
    boolean sweep() {
        var now = Instant.now();
        var idle = retention.map(age -> games.idleSince(now.minus(age), BATCH)).orElse(List.of());
        idle.forEach(game -> ledger.delete(game.id, game.version));
        return replies.sweep(now.minus(REPLY_LIFE), BATCH) == BATCH || idle.size() == BATCH;
    }

    private void sweepAndPause() throws InterruptedException {
        var pause = retention.filter(age -> age.compareTo(LONGEST_PAUSE) < 0).orElse(LONGEST_PAUSE);
        Thread.sleep(sweep() ? 1 : pause.toMillis());
    }
}
