package cubilete.service;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.json.Form;
import cubilete.table.Command;
import cubilete.table.Computer;
import cubilete.table.Game;
import cubilete.table.Settings;
import cubilete.work.Budget;
import java.util.List;

/**
 * All that the service needs to know to run a kind of game.
 *
 * @param <G> the game
 */
public interface Kind<G extends Game<G>> {

    /** The first segment of its routes, and its name in the store. */
    String name();

    Settings.Order defaultOrder();

    /** Who plays when a creation names nobody; with none, the game waits. */
    List<String> defaultPlayers();

    /** Reads the {@code rules} of a creation, and gives them in full. */
    Form<ObjectNode> rules(Settings settings, boolean hasComputers);

    List<String> presets();

    /** Reads a request to join. */
    Form<Command.Join> join();

    Format<G> format();

    View<G> view();

    /** For one request. */
    Computer<G> computer();

    /** Readies what the game's computer players will need, at the expense of whoever seats them. */
    default void prepare(G game, Budget budget) {}
}
