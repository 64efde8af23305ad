package cubilete.oca.rules;

import cubilete.engine.Event;
import cubilete.engine.Throw;

/** The steps of a move in Oca. */
public sealed interface OcaEvent extends Event.Step {

    /** Why a player cannot throw. */
    enum Wait {
        REST,
        TRAP
    }

    /** Opens every move. The turn passes unless the move earns another throw. */
    record Rolled(String player, Throw thrown, boolean rollAgain) implements OcaEvent {}

    /** What follows from a throw, or from the board, with nobody's choice in it. */
    sealed interface Outcome extends OcaEvent {
        @Override
        default boolean isChosen() {
            return false;
        }
    }

    record Moved(String player, Leg leg) implements Outcome {}

    record Rested(String player, int square, int turns) implements Outcome {}

    /** The piece now stands alone on a trap. */
    record Trapped(String player, int square) implements Outcome {}

    /** A trapped piece has company, or has been sent elsewhere. */
    record Released(String player, int square) implements Outcome {}

    record Skipped(String player, int square, Wait reason) implements Outcome {}
}
