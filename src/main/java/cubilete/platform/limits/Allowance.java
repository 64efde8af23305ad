package cubilete.platform.limits;

import cubilete.error.ErrorCode;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** What one client may do over time, on this replica. All of it grows with the rate limit. */
final class Allowance {

    private static final int BURST_SECONDS = 3;
    private static final int KIB = 1024;
    private static final int DATA_KIB_PER_REQUEST = 4;
    private static final int DATA_BURST_KIB = 8 * KIB;
    private static final int BULK_KIB_PER_REQUEST = 2;
    private static final int BULK_BURST_KIB = 16 * KIB;
    private static final int LISTING_BURST = 60;
    private static final int LISTINGS_PER_MINUTE = 3;

    private final long rate;
    private final long scale;
    private final Bucket requests;
    private final Bucket data;
    private final Bucket bulk;
    private final Bucket listings;

    Allowance(int perSecond) {
        rate = perSecond;
        scale = Math.max(1, rate / 100);
        var second = Duration.ofSeconds(1);
        requests = bucket(rate * BURST_SECONDS, rate, second);
        data = bucket(scale * DATA_BURST_KIB * KIB, rate * DATA_KIB_PER_REQUEST * KIB, second);
        bulk = bucket(scale * BULK_BURST_KIB * KIB, rate * BULK_KIB_PER_REQUEST * KIB, second);
        listings = bucket(scale * LISTING_BURST, scale * LISTINGS_PER_MINUTE, Duration.ofMinutes(1));
    }

    /** Under a low limit a heavy job takes all that its own request left, or it could never be afforded. */
    void spendRequests(int count) {
        if (!requests.tryConsume(Math.max(1, Math.min(count, rate * BURST_SECONDS - 1)))) {
            throw ErrorCode.TOO_MANY_REQUESTS.because("limit.rate", "rate", rate);
        }
    }

    void requireDataCredit() {
        requireCredit(data, "limit.data", DATA_KIB_PER_REQUEST);
    }

    void requireBulkCredit() {
        requireCredit(bulk, "limit.bulk", BULK_KIB_PER_REQUEST);
    }

    private void requireCredit(Bucket bucket, String reason, long kibPerRequest) {
        var estimate = bucket.estimateAbilityToConsume(1);
        if (!estimate.canBeConsumed()) {
            throw ErrorCode.TOO_MANY_REQUESTS
                    .because(reason, "rate", rate * kibPerRequest)
                    .retryAfter(seconds(estimate.getNanosToWaitForRefill()));
        }
    }

    void charge(long bytes, boolean asBulk) {
        (asBulk ? bulk : data).consumeIgnoringRateLimits(bytes);
    }

    void spendListing() {
        var probe = listings.tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            throw ErrorCode.TOO_MANY_REQUESTS
                    .because("limit.listings", "burst", scale * LISTING_BURST, "rate", scale * LISTINGS_PER_MINUTE)
                    .retryAfter(seconds(probe.getNanosToWaitForRefill()));
        }
    }

    private static long seconds(long nanos) {
        return TimeUnit.NANOSECONDS.toSeconds(nanos) + 1;
    }

    /** Bucket4j refills one token a nanosecond at most. */
    private static Bucket bucket(long capacity, long refill, Duration period) {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(capacity).refillGreedy(Math.min(refill, period.toNanos()), period))
                .build();
    }
}
