package cubilete.engine;

import cubilete.error.ErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * How a table is run, whatever is played on it. Fixed at creation.
 *
 * @param advice whether odds and advice are given before the end
 * @param owned whether it has an owner, whose members hold its seats and whose stewards may set it right
 */
public record Settings(
        Lobby lobby,
        int maxPlayers,
        Order order,
        Access access,
        DicePolicy dicePolicy,
        boolean isPublic,
        @Nullable Integer turnSeconds,
        boolean advice,
        boolean owned) {

    public static final int MAX_PLAYERS = 20;

    /** Anyone with the id plays, in the order listed, with any dice and no clock. */
    public static final Settings CASUAL =
            new Settings(Lobby.NONE, MAX_PLAYERS, Order.AS_LISTED, Access.OPEN, DicePolicy.ANY, false, null, true);

    /** What a game waits for. The host may always start it sooner. */
    public enum Lobby {
        NONE,
        UNTIL_STARTED,
        UNTIL_FULL,
        /** Only those who are invited may join. */
        UNTIL_ACCEPTED
    }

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

    /** For a game that has no owner. */
    public Settings(
            Lobby lobby,
            int maxPlayers,
            Order order,
            Access access,
            DicePolicy dicePolicy,
            boolean isPublic,
            @Nullable Integer turnSeconds,
            boolean advice) {
        this(lobby, maxPlayers, order, access, dicePolicy, isPublic, turnSeconds, advice, false);
    }

    /** For an owner's rated game, which starts when it is full. */
    public static Settings sought(int playerCount, Order order, @Nullable Integer turnSeconds) {
        return new Settings(
                Lobby.UNTIL_FULL, playerCount, order, Access.SEATS, DicePolicy.SERVER, false, turnSeconds, false, true);
    }

    public boolean hasLobby() {
        return lobby != Lobby.NONE;
    }

    public boolean isByInvitation() {
        return lobby == Lobby.UNTIL_ACCEPTED;
    }

    /** For a rematch that waits for its players' consent. */
    public Settings byInvitation() {
        return new Settings(
                Lobby.UNTIL_ACCEPTED, maxPlayers, order, access, dicePolicy, false, turnSeconds, advice, owned);
    }

    public Settings withoutAdvice() {
        return new Settings(lobby, maxPlayers, order, access, dicePolicy, isPublic, turnSeconds, false, owned);
    }

    /** Whether its dice can be trusted enough to rate it: the service throws them, or a steward vouches. */
    public boolean hasTrustedDice(boolean createdBySteward) {
        return hasFairDice() || createdBySteward;
    }

    /** Whether only the service throws, so that no throw may ever be taken back. */
    public boolean hasFairDice() {
        return dicePolicy == DicePolicy.SERVER;
    }

    public boolean hasSeats() {
        return access == Access.SEATS;
    }

    public boolean allowsUndo() {
        return (access == Access.OPEN || owned) && dicePolicy == DicePolicy.ANY;
    }

    /** For whatever lets a player choose an outcome: dice, written points, a place on the board. */
    public void requireOwnDice(String field) {
        if (hasFairDice()) {
            throw ErrorCode.DICE_NOT_ALLOWED.because("rule.service-throws", "field", field);
        }
    }
}
