package cubilete.game.play;

import cubilete.dice.Dice;
import cubilete.error.Refusal;
import cubilete.game.read.GameLogs;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.limits.Budget;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Checks one change against its budget as it grows, so that one which cannot be afforded stops before most of its work.
 *
 * <p>Where only the service throws, a refusal after a throw would be a second chance: a player could use up a limit just so
 * far that only the throws which they like fit in it. So from the first throw on the change is irrevocable, and a limit only cuts
 * it short. What was played is stored, and the rest is left to later requests and to the clocks. What the clocks play
 * is irrevocable from the start.
 */
final class ChangeMeter implements AutoCloseable {

    /** Each event keeps the state that it left. */
    private static final long MEMORY_PER_MOMENT = 800;

    /** An event's text stands in the log's statement, the answer and the kept answer, and its sentence again in those. */
    private static final long MEMORY_PER_CHARACTER = 7;

    private final Budget budget;
    private final ComputePool.Permit permit;
    private final Pace pace;
    private boolean isIrrevocable;
    private @Nullable Refusal reached;

    /** {@code permit} is taken if the change grows long, and held until this is closed. */
    ChangeMeter(Budget budget, ComputePool.Permit permit, Pace pace) {
        this.budget = budget;
        this.permit = permit;
        this.pace = pace;
        isIrrevocable = pace == Pace.TIMEOUT || pace == Pace.RESUMPTION;
    }

    Budget budget() {
        return budget;
    }

    /** Wraps the dice, so that their first throw makes the change irrevocable. */
    Dice watching(Dice dice) {
        return occasion -> {
            isIrrevocable = true;
            return dice.cup(occasion);
        };
    }

    /** Whether nothing may refuse it any more. */
    boolean isIrrevocable() {
        return isIrrevocable;
    }

    /** A timeout never waits for a solve, since other games' timeouts wait for its thread. */
    boolean letsComputerPlay(int events, BooleanSupplier isReady) {
        return events < pace.events && (pace != Pace.TIMEOUT || isReady.getAsBoolean());
    }

    /** Asks for room for one more event. Once refused, it is always refused, so that a script has no gaps. */
    void makeRoom(int events, long characters) {
        if (reached != null) {
            throw reached;
        }
        try {
            if (events > GameLogs.LONG) {
                permit.take();
            }
            budget.hold(memory(events, characters));
            budget.allow((events + 1) * GameLogs.STORED_PER_EVENT);
        } catch (Refusal refusal) {
            reached = refusal;
            throw refusal;
        }
    }

    /** Refuses a change that met a limit while it still could be refused. */
    void requireAffordable() {
        if (reached != null && !isIrrevocable) {
            throw reached;
        }
    }

    /** Makes sure of the memory for what has been played. */
    void hold(int events, long characters) {
        if (isIrrevocable) {
            budget.holdAnyway(memory(events, characters));
        } else {
            budget.hold(memory(events, characters));
        }
    }

    @Override
    public void close() {
        permit.close();
    }

    private static long memory(int events, long characters) {
        return events * MEMORY_PER_MOMENT + characters * MEMORY_PER_CHARACTER;
    }
}
