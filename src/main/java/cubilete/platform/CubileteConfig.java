package cubilete.platform;

import io.quarkus.runtime.annotations.StaticInitSafe;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The service's own settings. docs/operating.md describes each by its environment variable. */
@StaticInitSafe
@ConfigMapping(prefix = "cubilete")
public interface CubileteConfig {

    @WithDefault("100")
    int rateLimit();

    Optional<List<String>> trustedProxies();

    @WithDefault("128")
    int maxRequests();

    @WithDefault("6000")
    int maxStreams();

    Optional<Duration> retention();
}
