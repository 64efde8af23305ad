package cubilete.platform.http;

/** The body of an answer, for {@link PayloadWriter}. */
@SuppressWarnings("ArrayRecordComponent")
record Payload(byte[] bytes) {}
