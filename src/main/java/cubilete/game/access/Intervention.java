package cubilete.game.access;

import java.util.List;
import java.util.UUID;

/** What would upset the plans of a club that has arranged a game. */
public sealed interface Intervention {
    /** The game would be gone. */
    record Deletion() implements Intervention {}

    /** An undo would take back these members' resignations. */
    record Comeback(List<UUID> members) implements Intervention {}
}
