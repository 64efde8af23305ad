package cubilete.generala;

import cubilete.generala.rules.HouseRules;
import cubilete.generala.strategy.Bots;
import cubilete.generala.strategy.Prospects;
import cubilete.generala.strategy.Solution;
import cubilete.table.Level;
import cubilete.work.Budget;
import cubilete.work.SolveCache;
import cubilete.work.Workshop;
import cubilete.work.Workshop.Job;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The solved rule sets, and the computer players who read them. */
@Singleton
class Solutions {

    private final SolveCache<HouseRules, Solution> solutions;
    private final SolveCache<HouseRules, Prospects> prospects;

    Solutions(Workshop workshop, MeterRegistry metrics) {
        solutions = new SolveCache<>("generala-solutions", Solution::bytes, workshop, metrics);
        prospects = new SolveCache<>("generala-prospects", Prospects::bytes, workshop, metrics);
    }

    CompletableFuture<Solution> of(HouseRules rules, Budget budget) {
        return solution(rules, Job.SOLVE, budget);
    }

    /** For games under way. Tables that have left the cache are made again, in places that new rule sets cannot take. */
    Bots bots() {
        return new Bots(
                rules -> solution(rules, Job.RESOLVE, Budget.UNLIMITED).join(),
                rules -> prospects(rules, Job.RESOLVE, Budget.UNLIMITED).join());
    }

    /** Completes once the tables that these levels read are in the cache. */
    CompletableFuture<?> prepare(HouseRules rules, List<Level> levels, Budget budget) {
        if (levels.contains(Level.CHAMPION)) {
            return prospects(rules, Job.SOLVE, budget);
        }
        return levels.contains(Level.OPTIMAL) ? of(rules, budget) : CompletableFuture.completedFuture(null);
    }

    private CompletableFuture<Solution> solution(HouseRules rules, Job job, Budget budget) {
        return solutions.get(rules, job, budget, () -> Solution.solve(rules));
    }

    private CompletableFuture<Prospects> prospects(HouseRules rules, Job job, Budget budget) {
        return solution(rules, job, budget)
                .thenCompose(solution -> prospects.get(rules, job, budget, () -> Prospects.of(solution)));
    }
}
