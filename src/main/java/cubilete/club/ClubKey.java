package cubilete.club;

import java.util.UUID;

/** The key of a row that has one id within its club. */
public record ClubKey(UUID clubId, UUID id) {}
