package cubilete.trial.play;

import cubilete.engine.BotLevel;
import cubilete.generala.strategy.Coach;
import cubilete.generala.strategy.Move;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Keeps the costliest mistakes that differ. Those that cost the very same, with the same boxes open and throws left, differ
 * only in dice that do not matter, and count once.
 */
final class Mistakes {
    private static final int MOST = 10;

    private record Kind(int state, int rollsLeft, double cost) {}

    private final Set<Kind> seen = new HashSet<>();
    private final List<Report.Mistake> costliest = new ArrayList<>();

    void consider(Solitaire solitaire, Move move, Coach.Plan plan, double cost) {
        if (cost <= (costliest.size() < MOST ? 0 : costliest.get(MOST - 1).cost())) {
            return;
        }
        var position = solitaire.position();
        var turn = position.turn();

        if (seen.add(new Kind(plan.state(), turn.rollsLeft(), cost))) {
            costliest.add(new Report.Mistake(
                    solitaire.game(),
                    position.card().scores(),
                    turn.dice(),
                    turn.rollsLeft(),
                    turn.served(),
                    move,
                    plan.move(BotLevel.OPTIMAL, turn),
                    cost));
            costliest.sort(Comparator.comparingDouble(Report.Mistake::cost).reversed());
            if (costliest.size() > MOST) {
                costliest.remove(MOST);
            }
        }
    }

    List<Report.Mistake> costliest() {
        return List.copyOf(costliest);
    }
}
