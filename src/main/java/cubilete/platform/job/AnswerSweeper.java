package cubilete.platform.job;

import cubilete.platform.retry.IdempotencyKey;
import cubilete.platform.retry.KeptAnswers;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;

/** Deletes the answers that have been kept for long enough. */
@Singleton
class AnswerSweeper {

    void start(@Observes StartupEvent event, JobRunner jobs, KeptAnswers answers, Clock clock) {
        jobs.every(
                "Retention",
                Duration.ofMinutes(1),
                () -> answers.sweep(clock.instant().minus(IdempotencyKey.LIFE)));
    }
}
