package cubilete.game.upkeep;

import cubilete.game.GameReport;
import cubilete.game.play.GameCommitter;
import cubilete.game.store.GameRepository;
import cubilete.platform.job.Retention;
import cubilete.platform.retry.Overtaken;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;

/** Deletes idle games, if retention is set. */
@Singleton
class RetentionJob {

    private static final int BATCH = 200;

    private final GameRepository games;
    private final GameCommitter committer;

    RetentionJob(GameRepository games, GameCommitter committer) {
        this.games = games;
        this.committer = committer;
    }

    void start(@Observes StartupEvent event, Retention retention) {
        retention.sweep(Duration.ofMinutes(1), this::sweep);
    }

    /** One batch. Returns whether more may be waiting. */
    boolean sweep(Instant cutoff) {
        var idle = games.idleSince(cutoff, BATCH);
        long deleted = idle.stream().filter(this::expire).count();
        return idle.size() == BATCH && deleted > 0;
    }

    private boolean expire(GameRepository.Head game) {
        try {
            committer.delete(game, GameReport.Happening.EXPIRED);
            return true;
        } catch (Overtaken playedAfterAll) {
            return false;
        }
    }
}
