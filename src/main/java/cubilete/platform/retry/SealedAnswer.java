package cubilete.platform.retry;

/** An answer as it is stored. */
@SuppressWarnings("ArrayRecordComponent")
public record SealedAnswer(String keyHash, String requestHash, byte[] bytes) {}
