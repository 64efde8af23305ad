package cubilete.tournament;

import java.util.UUID;

/** A member who has entered a tournament. */
public record Entrant(UUID member, boolean withdrawn) {}
