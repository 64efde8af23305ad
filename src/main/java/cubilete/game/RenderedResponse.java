package cubilete.game;

import org.jspecify.annotations.Nullable;

/**
 * A successful reply, complete enough to be sent again.
 *
 * @param version the game's, for the ETag
 * @param location set when a game was created
 */
public record RenderedResponse(int version, @Nullable String location, boolean isText, String body) {}
