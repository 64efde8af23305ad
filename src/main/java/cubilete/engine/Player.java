package cubilete.engine;

import org.jspecify.annotations.Nullable;

/**
 * Someone at the table.
 *
 * @param bot the level of a computer player; null for a person
 * @param arrival rises in the order of joining, which the order of play may not keep
 * @param timeouts how many turns in a row the clock has ended
 * @param late whether the clock has ended the present turn, which the service then plays
 */
public record Player(String name, @Nullable BotLevel bot, int arrival, boolean resigned, int timeouts, boolean late) {

    public boolean isPerson() {
        return bot == null;
    }

    Player resign() {
        return new Player(name, bot, arrival, true, timeouts, false);
    }

    Player timeOut() {
        return new Player(name, bot, arrival, resigned, timeouts + 1, true);
    }

    Player endTurn() {
        return new Player(name, bot, arrival, resigned, late ? timeouts : 0, false);
    }
}
