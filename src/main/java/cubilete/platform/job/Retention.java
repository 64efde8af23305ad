package cubilete.platform.job;

import com.google.common.collect.Comparators;
import cubilete.platform.CubileteConfig;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;

/** For how long idle things are kept. Unless the operator says, that is for good. */
@Singleton
@Startup(CubileteConfig.CHECKED_FIRST)
public class Retention {

    private final Optional<Duration> age;
    private final JobRunner jobs;
    private final Clock clock;

    Retention(CubileteConfig config, JobRunner jobs, Clock clock) {
        age = config.retention();
        if (age.filter(idle -> idle.toSeconds() < 1).isPresent()) {
            throw new ConfigurationException(
                    "CUBILETE_RETENTION must be a time such as 90d. Leave it unset to keep every game.");
        }
        this.jobs = jobs;
        this.clock = clock;
    }

    /** {@code batch} deletes some of what is older than the time that it is given, and returns whether more may be waiting. */
    public void sweep(Duration longestPause, Predicate<Instant> batch) {
        age.ifPresent(kept -> jobs.every(
                "Retention",
                Comparators.min(kept, longestPause),
                () -> batch.test(clock.instant().minus(kept))));
    }
}
