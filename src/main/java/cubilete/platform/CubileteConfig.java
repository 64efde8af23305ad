package cubilete.platform;

import io.quarkus.runtime.annotations.StaticInitSafe;
import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The service's own settings. docs/settings.md describes each by its environment variable. */
@StaticInitSafe
@ConfigMapping(prefix = "cubilete")
public interface CubileteConfig {

    /** The priority of a check of settings. It comes before the migrations, so a wrong one changes nothing. */
    int CHECKED_FIRST = -1;

    String MAX_STREAMS = "6000";

    @WithDefault("100")
    int rateLimit();

    Optional<List<String>> corsOrigins();

    Optional<List<String>> trustedProxies();

    @WithDefault("128")
    int maxRequests();

    @WithDefault(MAX_STREAMS)
    int maxStreams();

    Optional<Duration> retention();

    @WithDefault("256M")
    MemorySize scratchSize();

    Optional<List<String>> webhookUrls();

    Optional<String> adminToken();

    Optional<String> apiKeys();

    @WithDefault("anyone")
    String creation();

    @WithDefault("false")
    boolean citus();
}
