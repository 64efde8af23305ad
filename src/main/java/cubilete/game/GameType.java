package cubilete.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.Computer;
import cubilete.engine.Game;
import cubilete.engine.History;
import cubilete.engine.Settings;
import cubilete.platform.json.Form;
import cubilete.platform.limits.Budget;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * All that the service needs to know to run a kind of game.
 *
 * @param <G> the game
 */
public interface GameType<G extends Game<G>> {

    /** The first segment of its routes, and its name in the store. */
    String name();

    /** Whether it is the game meant where a request names none. Only one may be. */
    default boolean isDefault() {
        return false;
    }

    Settings.Order defaultOrder();

    /** Who plays when a creation names nobody; with none, the game waits. */
    List<String> defaultPlayers();

    /** Reads the {@code rules} of a creation, and gives them in full. */
    Form<ObjectNode> rules(Settings settings, boolean hasComputers);

    List<String> presets();

    /** Reads a request to join. {@code game} is read only when it is asked for, and is empty if there is none. */
    Form<Command.Join> join(Supplier<Optional<G>> game);

    GameCodec<G> codec();

    GameRenderer<G> renderer();

    /** Whether it has totals and decisions, by which players can be ranked as well as by wins. */
    default boolean hasTotals() {
        return false;
    }

    /** A player's total in a finished game; empty where it says nothing of them, as when others cut their game short. */
    default OptionalInt total(G game, String player) {
        return OptionalInt.empty();
    }

    /** Readies the judging of a game's players, before anything is thrown. Once it has finished, that needs only its log. */
    default Function<History, Map<String, Assessment>> assessor(G game, Budget budget) {
        return history -> Map.of();
    }

    /** For one request. */
    Computer<G> computer(Budget budget);

    /** Whether a computer player of that level can move without first waiting for a solve. */
    default boolean isReady(G game, BotLevel level) {
        return true;
    }

    /** Readies what the game's computer players will need, at the expense of whoever seats them. */
    default void prepare(G game, Budget budget) {}
}
