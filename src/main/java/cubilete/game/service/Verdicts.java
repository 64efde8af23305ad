package cubilete.game.service;

import static java.util.Objects.requireNonNull;

import cubilete.engine.FalseStart;
import cubilete.engine.Game;
import cubilete.game.Assessment;
import cubilete.game.GameReport;
import cubilete.game.StoredGame;
import cubilete.game.TurnCosts;
import cubilete.game.Verdict;
import cubilete.platform.limits.Budgets;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Judges a club's finished games. */
@Singleton
public class Verdicts {
    private final GameTypes types;
    private final GameQueries queries;
    private final GameLogs logs;
    private final Budgets budgets;

    Verdicts(GameTypes types, GameQueries queries, GameLogs logs, Budgets budgets) {
        this.types = types;
        this.queries = queries;
        this.logs = logs;
        this.budgets = budgets;
    }

    /** By member, for a game that was finished at that version, as {@code summary} tells. */
    public Map<UUID, Verdict> of(UUID id, int version, GameReport.Summary summary) {
        var verdicts = new HashMap<UUID, Verdict>();
        summary.players().stream()
                .filter(seat -> seat.member() != null)
                .forEach(seat -> verdicts.put(requireNonNull(seat.member()), Verdict.of(seat)));
        var type = types.require(summary.kind());
        if (type.hasTotals() || summary.players().stream().anyMatch(GameReport.Seat::resigned)) {
            queries.find(type, id).ifPresent(game -> amend(verdicts, game, version));
        }
        return verdicts;
    }

    /** Adds what only the log tells. */
    private <G extends Game<G>> void amend(Map<UUID, Verdict> verdicts, StoredGame<G> game, int version) {
        var tie = requireNonNull(game.seats().club());
        try (var budget = budgets.ofCode()) {
            var assessor = game.type().assessor(game.state(), budget);
            logs.read(game, version, budget, history -> {
                var assessments = assessor.apply(history);
                var falseStart = FalseStart.of(game.state(), history);
                verdicts.replaceAll((member, told) -> {
                    var name = tie.nameOf(member).orElseThrow();
                    var assessed = assessments.getOrDefault(name, new Assessment(TurnCosts.NONE, told.points()));
                    boolean hasTotal = falseStart
                            .map(start -> start.quitters().contains(name))
                            .orElse(true);
                    return new Verdict(
                            told.won() && falseStart.isEmpty(),
                            hasTotal ? told.total() : null,
                            assessed.points(),
                            assessed.costs());
                });
                return verdicts;
            });
        }
    }
}
