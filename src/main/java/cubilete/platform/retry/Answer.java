package cubilete.platform.retry;

import org.jspecify.annotations.Nullable;

/**
 * A successful answer, complete enough to be sent again.
 *
 * @param version a game's, for the ETag; 0 for what has none
 * @param location set when something was created
 * @param body in UTF-8
 */
@SuppressWarnings("ArrayRecordComponent")
public record Answer(int version, @Nullable String location, boolean isText, byte[] body) {}
