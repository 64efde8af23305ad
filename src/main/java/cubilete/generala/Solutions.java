package cubilete.generala;

import cubilete.engine.BotLevel;
import cubilete.error.Refusal;
import cubilete.generala.rules.GeneralaPreset;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.strategy.Bots;
import cubilete.generala.strategy.Prospects;
import cubilete.generala.strategy.Solution;
import cubilete.platform.EventLoop;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.compute.ComputePool.Job;
import cubilete.platform.compute.SolveCache;
import cubilete.platform.limits.Budget;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.stream.Stream;

/** The solved rule sets, and the computer players who read them. */
@Singleton
public class Solutions {

    private static final List<HouseRules> PRESETS =
            Stream.of(GeneralaPreset.values()).map(GeneralaPreset::rules).toList();

    private final SolveCache<HouseRules, Solution> solutions;
    private final SolveCache<HouseRules, Prospects> prospects;

    private final ProspectsShelf shelf;

    Solutions(ComputePool compute, ProspectsShelf shelf, MeterRegistry metrics) {
        this.shelf = shelf;
        solutions = new SolveCache<>("generala-solutions", Solution::bytes, compute, metrics);
        prospects = new SolveCache<>("generala-prospects", Prospects::bytes, compute, metrics);
    }

    public CompletableFuture<Solution> of(HouseRules rules, Budget budget) {
        return solution(rules, jobFor(rules), budget);
    }

    Solution forJudging(HouseRules rules, Budget budget) {
        return solutions
                .find(rules)
                .filter(CompletableFuture::isDone)
                .orElseGet(() -> {
                    EventLoop.leave();
                    return solution(rules, Job.JUDGING, budget);
                })
                .join();
    }

    /** For one request, which keeps the tables that it reads even if the cache does not. */
    Bots bots(Budget budget) {
        return new Bots(
                kept(rules -> solution(rules, Job.PLAY, budget)), kept(rules -> prospects(rules, Job.PLAY, budget)));
    }

    /** Completes once the tables that these levels read are in the cache. */
    CompletableFuture<?> prepare(HouseRules rules, List<BotLevel> levels, Budget budget) {
        if (levels.contains(BotLevel.CHAMPION)) {
            return prospects(rules, jobFor(rules), budget);
        }
        return levels.contains(BotLevel.OPTIMAL) ? of(rules, budget) : CompletableFuture.completedFuture(null);
    }

    boolean isReady(HouseRules rules, BotLevel level) {
        if (level == BotLevel.CHAMPION) {
            return prospects.has(rules) || shelf.find(rules, Budget.UNLIMITED).isPresent();
        }
        return level != BotLevel.OPTIMAL || solutions.has(rules);
    }

    private static Job jobFor(HouseRules rules) {
        return PRESETS.contains(rules) ? Job.PLAY : Job.SOLVE;
    }

    private static <T> Function<HouseRules, T> kept(Function<HouseRules, CompletableFuture<T>> table) {
        var read = new HashMap<HouseRules, CompletableFuture<T>>();
        return rules -> {
            try {
                return read.computeIfAbsent(rules, table).join();
            } catch (CompletionException e) {
                // As a refusal it only cuts the computer's turns short.
                throw e.getCause() instanceof Refusal refusal ? refusal : e;
            }
        };
    }

    private CompletableFuture<Solution> solution(HouseRules rules, Job job, Budget budget) {
        return solutions.get(rules, job, budget, () -> Solution.solve(rules));
    }

    private CompletableFuture<Prospects> prospects(HouseRules rules, Job job, Budget budget) {
        return prospects
                .find(rules)
                .or(() -> shelf.find(rules, budget).map(CompletableFuture::completedFuture))
                .orElseGet(() -> solution(rules, job, budget)
                        .thenCompose(solution -> prospects.get(rules, job, budget, () -> workOut(rules, solution))));
    }

    private Prospects workOut(HouseRules rules, Solution solution) {
        var tables = Prospects.of(solution);
        shelf.put(rules, solution, tables);
        return tables;
    }
}
