package cubilete.generala.strategy;

import cubilete.generala.rules.HouseRules;
import org.jspecify.annotations.Nullable;

/**
 * Remembers every move of a strategy that looks at its own state alone, a byte a move: under 7 MB for any rules. It
 * serves one simulation, on one thread.
 */
final class Playbook implements Strategy {

    private final Strategy strategy;
    private final int throwsPerTurn;
    private final int stages;
    private final @Nullable Tactic[] pages = new Tactic[Scoring.STATES];

    Playbook(Strategy strategy, HouseRules rules) {
        this.strategy = strategy;
        this.throwsPerTurn = rules.throwsPerTurn();
        this.stages = rules.servedOnAnyFullThrow() ? 2 * throwsPerTurn - 1 : throwsPerTurn;
    }

    @Override
    public Tactic turn(int[] states, int[] totals, int seat) {
        var page = pages[states[seat]];
        if (page == null) {
            page = writeDown(strategy.turn(states, totals, seat));
            pages[states[seat]] = page;
        }
        return page;
    }

    private Tactic writeDown(Tactic tactic) {
        var moves = new byte[stages * Handfuls.HANDS];
        for (int stage = 0; stage < stages; stage++) {
            for (int hand = 0; hand < Handfuls.HANDS; hand++) {
                int move = tactic.move(hand, stage % throwsPerTurn, stage >= throwsPerTurn - 1);
                moves[stage * Handfuls.HANDS + hand] = (byte) move;
            }
        }
        return (hand, rollsLeft, served) -> Byte.toUnsignedInt(moves[stage(rollsLeft, served) * Handfuls.HANDS + hand]);
    }

    /** The rolls left, with a later throw that is served set apart. */
    private int stage(int rollsLeft, boolean served) {
        return served && rollsLeft < throwsPerTurn - 1 ? throwsPerTurn + rollsLeft : rollsLeft;
    }
}
