package cubilete.engine;

import cubilete.error.ErrorCode;
import org.jspecify.annotations.Nullable;

/** How a table is run, whatever is played on it. Fixed at creation. */
public record Settings(
        boolean lobby,
        int maxPlayers,
        Order order,
        Access access,
        DicePolicy dicePolicy,
        boolean isPublic,
        @Nullable Integer turnSeconds) {

    public static final int MAX_PLAYERS = 20;

    /** Anyone with the id plays, in the order listed, with any dice and no clock. */
    public static final Settings CASUAL =
            new Settings(false, MAX_PLAYERS, Order.AS_LISTED, Access.OPEN, DicePolicy.ANY, false, null);

    public enum Order {
        DRAWN,
        AS_LISTED
    }

    public enum Access {
        OPEN,
        SEATS
    }

    public enum DicePolicy {
        ANY,
        SERVER
    }

    public boolean hasSeats() {
        return access == Access.SEATS;
    }

    public boolean allowsUndo() {
        return access == Access.OPEN && dicePolicy == DicePolicy.ANY;
    }

    /** For whatever lets a player choose an outcome: dice, written points, a place on the board. */
    public void requireOwnDice(String field) {
        if (dicePolicy == DicePolicy.SERVER) {
            throw ErrorCode.DICE_NOT_ALLOWED.because("rule.service-throws", "field", field);
        }
    }
}
