package cubilete.platform.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import cubilete.platform.CubileteConfig;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Gives each piece of work its budget. With the rate limit off, only memory is bounded. */
@Singleton
public class Budgets {

    private static final int MAX_CLIENTS = 20_000;

    private final int rate;
    private final MemoryPool memory;
    private final @Nullable Allowance clocks;

    /** An idle client is forgotten once its slowest bucket would be full again. */
    private final Cache<String, Allowance> allowances = Caffeine.newBuilder()
            .maximumSize(MAX_CLIENTS)
            .expireAfterAccess(Duration.ofMinutes(20))
            .build();

    Budgets(CubileteConfig config, MemoryPool memory) {
        this.memory = memory;
        rate = config.rateLimit();
        clocks = rate > 0 ? new Allowance(rate) : null;
    }

    public RequestBudget ofClient(String client) {
        return rate > 0
                ? new RequestBudget(client, allowances.get(client, unknown -> new Allowance(rate)), memory)
                : ofCode();
    }

    /** No client is there to pay for what a timeout sets off, so the long ones share one allowance. */
    public RequestBudget ofClock() {
        return new RequestBudget("", clocks, memory);
    }

    public RequestBudget ofCode() {
        return new RequestBudget("", null, memory);
    }
}
