package cubilete.game.store;

/**
 * The answer to a request that may come again.
 *
 * @param creates whether a repeat would name no game
 */
@SuppressWarnings("ArrayRecordComponent")
public record IdempotencyRecord(String keyHash, String requestHash, byte[] sealed, boolean creates) {}
