package cubilete.game;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.engine.Table;
import cubilete.game.access.AccessPolicy;
import cubilete.game.access.Intervention;
import cubilete.game.access.Tie;
import cubilete.platform.access.Caller;
import org.jspecify.annotations.Nullable;

/**
 * What a game may belong to. It says who a token is, has a say in a few changes, and finds the game's reports in the
 * outbox. Games know no more of it than this.
 */
public interface Owner {

    /** Null if that stored state is of a game that has no owner. */
    @Nullable
    Tie readTie(JsonNode state);

    AccessPolicy policy(Tie tie, Table table, Caller caller);

    /** The next game, for the same people. */
    NewGame rematch(StoredGame<?> game, Caller caller);

    /** Runs {@code save} unless it objects, in one transaction with whatever it notes of the change. */
    void permit(Intervention change, Tie tie, Caller caller, Runnable save);
}
