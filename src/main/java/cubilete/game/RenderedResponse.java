package cubilete.game;

import org.jspecify.annotations.Nullable;

/**
 * A successful answer, complete enough to be sent again.
 *
 * @param version the game's, for the ETag
 * @param location set when a game was created
 * @param body in UTF-8
 */
@SuppressWarnings("ArrayRecordComponent")
public record RenderedResponse(int version, @Nullable String location, boolean isText, byte[] body) {}
