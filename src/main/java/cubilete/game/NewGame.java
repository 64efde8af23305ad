package cubilete.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Settings;
import cubilete.game.access.Seats;
import cubilete.game.access.Tie;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game is created from. With no lobby it starts at once, if anyone is seated.
 *
 * @param rules in full, as {@link GameType#rules} gives them
 * @param arrivals who joins, and who is invited
 * @param tie null for a game that has no owner
 */
public record NewGame(
        Settings settings,
        ObjectNode rules,
        Seed seed,
        List<? extends Command> arrivals,
        @Nullable Tie tie) {

    public NewGame(Settings settings, ObjectNode rules, Seed seed, List<? extends Command> arrivals) {
        this(settings, rules, seed, arrivals, null);
    }

    public Seats seats() {
        return tie == null ? Seats.NONE : Seats.of(tie);
    }
}
