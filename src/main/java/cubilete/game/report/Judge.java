package cubilete.game.report;

import cubilete.engine.FalseStart;
import cubilete.engine.Game;
import cubilete.engine.History;
import cubilete.engine.Table;
import cubilete.game.Assessment;
import cubilete.game.GameReport;
import cubilete.game.StoredGame;
import cubilete.game.TurnCosts;
import cubilete.game.Verdict;
import cubilete.game.access.Tie;
import cubilete.platform.limits.Budget;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Says what a rated game's log adds to its result: the cost of each turn, and whether it was a false start.
 *
 * @param <G> the game
 */
public final class Judge<G extends Game<G>> {

    private final StoredGame<G> game;
    private final Function<History, Map<String, Assessment>> assessor;

    /** This may run the solver, which a limit can refuse. {@link #judge} is never refused. */
    public Judge(StoredGame<G> game, Budget budget) {
        this.game = game;
        assessor = game.type().assessor(game.state(), budget);
    }

    boolean needsLog(Table finished) {
        return game.type().hasTotals() || FalseStart.isPossible(finished);
    }

    /** {@code report} brings a result, and {@code history} is the whole log up to it, under the names of {@code tie}. */
    public GameReport judge(GameReport report, Tie tie, History history) {
        var assessments = assessor.apply(history);
        var falseStart = FalseStart.of(game.state(), history);
        var verdicts = new HashMap<>(report.verdicts());
        verdicts.replaceAll((member, told) -> {
            var name = tie.nameOf(member).orElseThrow();
            var assessed = assessments.getOrDefault(name, new Assessment(TurnCosts.NONE, told.points()));
            boolean hasTotal =
                    falseStart.map(start -> start.quitters().contains(name)).orElse(true);
            return new Verdict(
                    told.won() && falseStart.isEmpty(),
                    hasTotal ? told.total() : null,
                    assessed.points(),
                    assessed.costs());
        });
        return report.judgedAs(verdicts);
    }
}
