package cubilete.engine;

import org.jspecify.annotations.Nullable;

/** What someone asks of a game. */
public sealed interface Command {

    /**
     * A computer player needs no name, nor does someone whose token says which kept seat is theirs. {@code position} is
     * a head start, in a game with a board.
     */
    record Join(@Nullable String name, @Nullable BotLevel bot, int position) implements Command {

        public static Join person(String name) {
            return new Join(name, null, 0);
        }

        public static Join computer(BotLevel level) {
            return new Join(null, level, 0);
        }
    }

    /** Keeps a seat, for {@link Rejoin}. */
    record Invite(String name) implements Command {}

    /** Seats a player of the game before, or one who is invited. Their name has been accepted once already. */
    record Rejoin(String name, @Nullable BotLevel bot) implements Command {}

    record Start() implements Command {}

    record Resign(@Nullable String player) implements Command {}

    /** The clock has run out on the present turn. */
    record TimeOut() implements Command {}

    /** Plays the turns that an earlier request left to the computer. It goes to {@link Play#apply}. */
    record Resume() implements Command {}

    /** Takes back the last request in which a person moved. It needs the log, so it goes to {@link Play#undo}. */
    record Undo() implements Command {}

    /** With {@code lobby} the next game waits for the other people to accept. */
    record Rematch(String rematchId, boolean lobby) implements Command {}

    /** A change to what was written earlier. It needs no turn, and may come after the end. */
    non-sealed interface Correction extends Command {

        /** Whose entry it changes; null where there is only one player. */
        @Nullable
        String player();

        /** The same change, to that player's entry. */
        Correction of(@Nullable String player);
    }

    /** A command of one game's own. */
    non-sealed interface Move extends Command {

        /** Who moves; null for whoever's turn it is. */
        @Nullable
        String player();

        /** The dice that it brings, if it throws. */
        default ThrowInput input() {
            return ThrowInput.PLAIN;
        }

        /** The same move, made by that player. */
        Move by(@Nullable String player);
    }
}
