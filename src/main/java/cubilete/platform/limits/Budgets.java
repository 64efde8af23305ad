package cubilete.platform.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import cubilete.platform.CubileteConfig;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Gives each piece of work its budget. With the rate limit off, only memory and API keys are bounded. */
@Singleton
public class Budgets {

    private static final int MAX_CLIENTS = 20_000;

    /** Enough that two clients seldom share one, and so few that a lane does not tell who its client is. */
    private static final int LANES = 1_024;

    /** What one timeout may store for nothing: whoever seated the player has paid for it. */
    private static final long PREPAID_TIMEOUT = 8 * 1024;

    private final int rate;
    private final MemoryPool memory;
    private final Map<ApiKeys.Key, Allowance> ofKeys;

    /** An idle client is forgotten once its slowest bucket would be full again. */
    private final Cache<String, Allowance> allowances = Caffeine.newBuilder()
            .maximumSize(MAX_CLIENTS)
            .expireAfterAccess(Duration.ofMinutes(20))
            .build();

    Budgets(CubileteConfig config, MemoryPool memory, ApiKeys keys) {
        ofKeys = Maps.toMap(keys.all(), key -> new Allowance(key.rate()));
        this.memory = memory;
        rate = config.rateLimit();
    }

    public RequestBudget ofClient(String client) {
        return of(rate > 0 ? client : "", laneOf(client), allowanceOf(client), OptionalLong.empty());
    }

    /** All who send a key share its rate. Each still has the share of each pool that goes with their address. */
    public RequestBudget ofKey(ApiKeys.Key key, String client) {
        return of(client, laneOf(client), ofKeys.get(key), OptionalLong.empty());
    }

    /** No request is there to pay for what a timeout sets off, so each lane has an allowance for it. */
    public RequestBudget ofClocks(int lane) {
        return ofLane("clocks ", lane, PREPAID_TIMEOUT);
    }

    /** And one for the rounds that start by themselves. */
    public RequestBudget ofRounds(int lane) {
        return ofLane("rounds ", lane, 0);
    }

    /** For work that no allowance may hold up, such as an erasure. */
    public RequestBudget ofCode() {
        return of("", 0, null, OptionalLong.empty());
    }

    private RequestBudget ofLane(String work, int lane, long prepaid) {
        return of(work + lane, lane, allowanceOf(work + lane), OptionalLong.of(prepaid));
    }

    private RequestBudget of(String client, int lane, @Nullable Allowance allowance, OptionalLong prepaid) {
        return new RequestBudget(new RequestBudget.Payer(client, lane, allowance, prepaid), memory);
    }

    private @Nullable Allowance allowanceOf(String client) {
        return rate > 0 ? allowances.get(client, unknown -> new Allowance(rate)) : null;
    }

    private static int laneOf(String client) {
        return Math.floorMod(
                Hashing.murmur3_32_fixed().hashUnencodedChars(client).asInt(), LANES);
    }
}
