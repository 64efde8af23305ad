package cubilete.platform.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import cubilete.error.ErrorCode;
import cubilete.platform.CubileteConfig;
import cubilete.platform.compute.Budget;
import io.github.bucket4j.Bucket;
import jakarta.inject.Singleton;
import java.time.Duration;

/** A bucket of requests for each client, on this replica. */
@Singleton
public class RateLimit {

    private static final int BURST_SECONDS = 3;
    private static final int MAX_CLIENTS = 20_000;

    private final int perSecond;
    private final Cache<String, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(MAX_CLIENTS)
            .expireAfterAccess(Duration.ofMinutes(1))
            .build();

    RateLimit(CubileteConfig config) {
        perSecond = config.rateLimit();
    }

    public boolean isOn() {
        return perSecond > 0;
    }

    Budget of(String client) {
        if (!isOn()) {
            return Budget.UNLIMITED;
        }
        long burst = (long) perSecond * BURST_SECONDS;
        var bucket = buckets.get(
                client,
                unknown -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(burst).refillGreedy(perSecond, Duration.ofSeconds(1)))
                        .build());
        // Under a low limit a heavy job takes all that its own request left, or it could never be afforded.
        return requests -> {
            if (!bucket.tryConsume(Math.max(1, Math.min(requests, burst - 1)))) {
                throw ErrorCode.TOO_MANY_REQUESTS.because("limit.rate", "rate", perSecond);
            }
        };
    }
}
