package cubilete.game.access;

import java.util.List;
import java.util.UUID;

/** A change to a game in which its owner has a say. */
public sealed interface Intervention {

    UUID game();

    /** A new game would keep seats for these members. */
    record Invitation(UUID game, List<UUID> guests) implements Intervention {}

    /** An undo would take back these members' resignations. */
    record Comeback(UUID game, List<UUID> members) implements Intervention {}

    /** The game would be gone. */
    record Deletion(UUID game) implements Intervention {}
}
