package cubilete.trial;

import cubilete.platform.job.JobRunner;
import cubilete.platform.job.Retention;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;

/** Deletes unfinished trials after a day idle and, if retention is set, old ones that no ranking shows. */
@Singleton
class TrialRetention {
    private static final Duration IDLE = Duration.ofDays(1);
    private static final Duration PAUSE = Duration.ofMinutes(1);

    @Inject
    Trials trials;

    @Inject
    Clock clock;

    void start(@Observes StartupEvent event, JobRunner jobs, Retention retention) {
        jobs.every("Retention", PAUSE, this::sweepIdle);
        retention.sweep(PAUSE, trials::sweepOld);
    }

    boolean sweepIdle() {
        return trials.sweepIdle(clock.instant().minus(IDLE));
    }
}
