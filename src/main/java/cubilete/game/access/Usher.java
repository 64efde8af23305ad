package cubilete.game.access;

import cubilete.engine.Command;
import cubilete.engine.Entry;
import cubilete.engine.Game;
import cubilete.engine.Play;
import cubilete.engine.Table;
import java.util.List;
import java.util.Map;

/** Keeps track of who has which seat, through one change to a game. */
public interface Usher {

    /** The command with whoever it seats or invites under their name in this game. */
    default Command named(Command command, Table table) {
        return command;
    }

    /** Is told of what each command caused. */
    void note(Command command, List<? extends Play.Moment<? extends Game<?>>> moments);

    /** The entry with the name of whoever acted for its player, if another did. */
    default Entry signed(Entry entry) {
        return entry;
    }

    /** Of the people whom the change has seated, by name. */
    default Map<String, String> tokens() {
        return Map.of();
    }

    /** Once the change has left that table. */
    Seats seats(Table table);
}
