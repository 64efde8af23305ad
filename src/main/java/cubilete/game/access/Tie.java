package cubilete.game.access;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Player;
import cubilete.text.Message;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What ties a game to its owner. It is stored in the game's state. */
public interface Tie {

    UUID owner();

    /** Whether the game is judged when it ends. */
    boolean rated();

    boolean allowsRematch();

    /** The owner's id for each person, by their name in this game: all who were ever seated or invited, or acted for another. */
    Map<String, UUID> members();

    void write(ObjectNode state);

    /** Adds to the game as the API shows it. */
    void describe(ObjectNode game);

    /** The same, for a terminal. */
    Message sentence();

    default Optional<String> nameOf(UUID member) {
        return members().entrySet().stream()
                .filter(entry -> entry.getValue().equals(member))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Null for a computer player, even one who has the name of someone who left. */
    default @Nullable UUID memberOf(Player player) {
        return player.isPerson() ? members().get(player.name()) : null;
    }

    /** Whether someone has another name than in that earlier tie, which only an erasure gives. */
    default boolean hasRenamedSince(Tie earlier) {
        return members().entrySet().stream()
                .anyMatch(now -> earlier.nameOf(now.getValue())
                        .filter(name -> !name.equals(now.getKey()))
                        .isPresent());
    }
}
