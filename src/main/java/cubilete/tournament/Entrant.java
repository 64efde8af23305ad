package cubilete.tournament;

import java.util.UUID;

/**
 * A member who has entered a tournament.
 *
 * @param removed whether it was an organiser who withdrew them, and not they themself
 * @param seated whether they have had a table
 */
public record Entrant(UUID member, boolean withdrawn, boolean removed, boolean seated) {
    /** One who left before their first table is neither shown nor counted. */
    public boolean counts() {
        return seated || !withdrawn;
    }
}
