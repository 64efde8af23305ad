package cubilete.engine;

import cubilete.dice.Dice;
import cubilete.error.Refusal;
import java.util.List;
import java.util.Optional;

/**
 * The whole state of a game, and its rules. {@link #decide} and {@link #evolve} are the pair that live play, computer
 * players, review and replay all go through.
 *
 * @param <G> the game itself
 */
public interface Game<G extends Game<G>> {

    Table table();

    /** The events that a command causes. Throws a {@link Refusal} where the rules forbid it. */
    default List<Event> decide(Command command, Dice dice) {
        return Referee.decide(this, command, dice);
    }

    G evolve(Event event);

    /** The same settings and rules, before anything happened. */
    G unplayed();

    /** What one of this game's own moves does, made by a player who may move now. */
    List<Event> judge(Command.Move move, String player, Dice dice);

    /** What one of this game's own corrections does, at a table that allows them. */
    default Event correct(Command.Correction correction) {
        throw new IllegalArgumentException("This game has no " + correction.getClass());
    }

    /** How far a player has come, which places those who neither win nor resign. */
    int score(String player);

    /** What the rules do next unasked, while playing: skip a player, or end the game. */
    Optional<Event> consequence();

    /** The names of the moves that the player in turn may make. */
    List<String> moves();

    /** Whether anyone may move, and people may join, at any time. */
    default boolean freeOrder() {
        return false;
    }

    /** The names of all that may be asked now. */
    default List<String> actions() {
        return Referee.actions(this);
    }
}
