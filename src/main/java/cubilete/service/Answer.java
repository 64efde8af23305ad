package cubilete.service;

import org.jspecify.annotations.Nullable;

/**
 * A successful reply, complete enough to be sent again.
 *
 * @param version the game's, for the ETag
 * @param location set when a game was created
 */
public record Answer(int version, @Nullable String location, boolean isText, String body) {}
