package cubilete.engine;

import org.jspecify.annotations.Nullable;

/** What someone asks of a game. */
public sealed interface Command {

    /** A computer player needs no name. {@code position} is a head start, in a game with a board. */
    record Join(@Nullable String name, @Nullable BotLevel bot, int position) implements Command {

        public static Join person(String name) {
            return new Join(name, null, 0);
        }

        public static Join computer(BotLevel level) {
            return new Join(null, level, 0);
        }
    }

    record Start() implements Command {}

    record Resign(@Nullable String player) implements Command {}

    /** The clock has run out on the present turn. */
    record TimeOut() implements Command {}

    /** Takes back the last request in which a person moved. It needs the log, so it goes to {@link Play#undo}. */
    record Undo() implements Command {}

    record Rematch(String rematchId) implements Command {}

    /** A command of one game's own. */
    non-sealed interface Move extends Command {

        /** Who moves; null for whoever's turn it is. */
        @Nullable
        String player();

        /** The same move, made by that player. */
        Move by(@Nullable String player);
    }
}
