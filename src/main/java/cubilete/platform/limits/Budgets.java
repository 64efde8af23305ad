package cubilete.platform.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Maps;
import cubilete.platform.CubileteConfig;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each piece of work its budget. With the rate limit off, only memory and API keys are bounded. */
@Singleton
public class Budgets {

    private static final int MAX_CLIENTS = 20_000;

    private final int rate;
    private final MemoryPool memory;
    private final @Nullable Allowance clocks;
    private final Map<ApiKeys.Key, Allowance> ofKeys;
    private final boolean anyoneCreates;

    /** An idle client is forgotten once its slowest bucket would be full again. */
    private final Cache<String, Allowance> allowances = Caffeine.newBuilder()
            .maximumSize(MAX_CLIENTS)
            .expireAfterAccess(Duration.ofMinutes(20))
            .build();

    Budgets(CubileteConfig config, MemoryPool memory, ApiKeys keys) {
        ofKeys = Maps.toMap(keys.all(), key -> new Allowance(key.rate()));
        anyoneCreates = !keys.areNeededToCreate();
        this.memory = memory;
        rate = config.rateLimit();
        clocks = rate > 0 ? new Allowance(rate) : null;
    }

    public RequestBudget ofClient(String client) {
        return rate > 0
                ? new RequestBudget(
                        client, allowances.get(client, unknown -> new Allowance(rate)), memory, anyoneCreates)
                : new RequestBudget("", null, memory, anyoneCreates);
    }

    /** All who send a key share its rate. Each still has the share of each pool that goes with their address. */
    public RequestBudget ofKey(ApiKeys.Key key, String client) {
        return new RequestBudget(client, ofKeys.get(key), memory, true);
    }

    /** No client is there to pay for what a timeout sets off, so the long ones share one allowance. */
    public RequestBudget ofClock() {
        return new RequestBudget("", clocks, memory, true);
    }

    public RequestBudget ofCode() {
        return new RequestBudget("", null, memory, true);
    }
}
