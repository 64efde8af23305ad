package cubilete.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Settings;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a game is created from. With no lobby it starts at once, if anyone is seated.
 *
 * @param rules in full, as {@link GameType#rules} gives them
 * @param joins in a club, people are members, by id or name
 */
public record NewGame(
        Settings settings,
        ObjectNode rules,
        Seed seed,
        List<Command.Join> joins,
        @Nullable InClub club) {
    /**
     * The part that a club's game adds.
     *
     * @param invited members, by id or name
     * @param arranged as {@link cubilete.game.access.ClubTie} has it
     */
    public record InClub(UUID id, String name, boolean rated, List<String> invited, boolean arranged) {

        /** As members create it. */
        public InClub(UUID id, String name, boolean rated, List<String> invited) {
            this(id, name, rated, invited, false);
        }
    }

    /** Outside a club. */
    public NewGame(Settings settings, ObjectNode rules, Seed seed, List<Command.Join> joins) {
        this(settings, rules, seed, joins, null);
    }
}
