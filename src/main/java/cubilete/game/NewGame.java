package cubilete.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Settings;
import java.util.List;

/**
 * What a game is created from. With no lobby it starts at once, if anyone is seated.
 *
 * @param rules in full, as {@link GameType#rules} gives them
 */
public record NewGame(Settings settings, ObjectNode rules, Seed seed, List<Command.Join> joins) {}
