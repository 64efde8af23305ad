package cubilete.generala;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.strategy.Prospects;
import cubilete.generala.strategy.Solution;
import cubilete.platform.CubileteConfig;
import cubilete.platform.compute.TableFile;
import cubilete.platform.limits.Budget;
import io.quarkus.logging.Log;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/**
 * The champion's tables on disk. The heap has room for those of three rule sets, and each takes a second to work out,
 * but a turn reads only a few of their rows.
 */
@Singleton
class ProspectsShelf {

    /** A request may still be reading a file that has lost its place. */
    private static final Executor LATER = CompletableFuture.delayedExecutor(30, TimeUnit.SECONDS);

    private record Shelved(Solution solution, TableFile file) {}

    private final Cache<HouseRules, Shelved> shelved;

    ProspectsShelf(CubileteConfig config) {
        shelved = Caffeine.newBuilder()
                .maximumWeight(config.scratchSize().asLongValue())
                // The floor bounds how many there are, and so their files and solutions.
                .<HouseRules, Shelved>weigher(
                        (rules, entry) -> Math.max(entry.file().bytes(), 4 * 1024 * 1024))
                .removalListener((rules, entry, cause) ->
                        LATER.execute(requireNonNull(entry).file()::close))
                .build();
    }

    /** For one request. */
    Optional<Prospects> find(HouseRules rules, Budget budget) {
        return Optional.ofNullable(shelved.getIfPresent(rules))
                .map(entry -> Prospects.from(entry.solution(), entry.file().reader(budget)));
    }

    void put(HouseRules rules, Solution solution, Prospects prospects) {
        try {
            shelved.put(rules, new Shelved(solution, TableFile.write(Prospects.ROWS, prospects::row)));
        } catch (IOException e) {
            Log.warnf("A champion's tables are kept in memory only, since the temporary folder refuses them: %s", e);
        }
    }
}
