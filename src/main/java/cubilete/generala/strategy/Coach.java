package cubilete.generala.strategy;

import cubilete.engine.BotLevel;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Turn;
import java.util.EnumMap;
import java.util.Map;

/** Prices moves as a review does, and tells those of the computer players, for many solitaires on one thread. */
public final class Coach {
    /** One turn, planned once for every hand that may come in it. */
    public final class Plan {
        private final int state;
        private final TurnPlan best;
        private final Map<BotLevel, Tactic> tactics = new EnumMap<>(BotLevel.class);

        private Plan(int state) {
            this.state = state;
            best = solution.plan(state);
            tactics.put(BotLevel.OPTIMAL, best);
        }

        public int state() {
            return state;
        }

        /** The turn must have dice. */
        public Move move(BotLevel level, Turn turn) {
            var tactic =
                    tactics.computeIfAbsent(level, first -> strategy(level).turn(new int[] {state}, new int[1], 0));
            return Move.of(tactic.move(Handfuls.hand(turn.dice()), turn.rollsLeft(), turn.served()));
        }

        /** The expected points that a legal move gives up. */
        public double cost(Move move, Turn turn) {
            return Math.max(0, Advice.rounded(value(move(BotLevel.OPTIMAL, turn), turn) - value(move, turn)));
        }

        private double value(Move move, Turn turn) {
            return move.box() == null
                    ? best.valueOfHold(Handfuls.of(move.holdFaces()), turn.rollsLeft())
                    : best.valueOfBox(move.box().ordinal(), Handfuls.hand(turn.dice()), turn.served());
        }
    }

    private final Solution solution;
    private final Bots bots;
    private final Map<BotLevel, Strategy> strategies = new EnumMap<>(BotLevel.class);

    public Coach(Solution solution) {
        this.solution = solution;
        bots = new Bots(rules -> solution, rules -> Prospects.of(solution));
    }

    /** Cards with the same number have the same future, and so one plan. */
    public int state(Card card) {
        return Scoring.state(solution.scoring().rules(), card);
    }

    public Plan plan(int state) {
        return new Plan(state);
    }

    private Strategy strategy(BotLevel level) {
        return strategies.computeIfAbsent(
                level, first -> bots.strategy(solution.scoring().rules(), level, 1));
    }
}
