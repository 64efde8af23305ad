package cubilete.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that happened in a game. The state is the sum of these. */
public sealed interface Event {

    /** An event about one player. */
    sealed interface OfPlayer extends Event {
        String player();
    }

    /** What changes the course of play, as opposed to who sits at the table. */
    sealed interface InPlay extends OfPlayer {

        /** False for what merely befalls a player, which is no move of theirs to undo. */
        default boolean isChosen() {
            return true;
        }

        /** True for what only a person can have asked for, even where it is about a computer player. */
        default boolean isAskedFor() {
            return false;
        }
    }

    /** An event of one game's own. */
    non-sealed interface Step extends InPlay {
        /** True for what a {@link Command.Correction} causes. */
        default boolean isCorrection() {
            return false;
        }
    }

    record Created() implements Event {}

    record Joined(String player, @Nullable BotLevel bot, int position) implements OfPlayer {}

    /** A seat is kept for the player. */
    record Invited(String player) implements OfPlayer {}

    /** Frees a seat, or one that was kept. */
    record Left(String player) implements OfPlayer {}

    record Started(List<String> order) implements Event {}

    record TimedOut(String player) implements InPlay {}

    record Resigned(String player, Cause cause) implements InPlay {

        public enum Cause {
            PLAYER,
            TIMEOUT
        }

        @Override
        public boolean isAskedFor() {
            return true;
        }
    }

    /** The events from {@code firstSeq} to {@code lastSeq} no longer count, but their throw numbers stay used. */
    record Undone(int firstSeq, int lastSeq, int throwCount) implements Event {}

    record Finished(EndReason reason, List<String> winners) implements Event {}

    record Rematched(String rematchId) implements Event {}

    /** Someone has been erased, and the whole log now calls them so. */
    record Anonymised(String player) implements OfPlayer {}
}
