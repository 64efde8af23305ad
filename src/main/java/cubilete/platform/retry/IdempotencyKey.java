package cubilete.platform.retry;

import cubilete.dice.Digests;
import cubilete.error.Reason;
import cubilete.platform.access.Need;
import java.time.Duration;
import java.util.HexFormat;

/** An {@code Idempotency-Key}. Only its hash is stored, and the answer is encrypted under it, since it may hold tokens. */
public final class IdempotencyKey {

    /** How long its answer is kept. */
    public static final Duration LIFE = Duration.ofHours(24);

    /** For an answer whose repeat names no game to take a context from. */
    public static final String NO_CONTEXT = "";

    private static final int MAX_LENGTH = 255;
    private static final int MIN_SECRET_LENGTH = 16;

    private final String key;
    private final byte[] secret;
    private final String requestHash;

    /** A key belongs to the token that it came with. */
    public IdempotencyKey(String key, String token, String path, byte[] body) {
        if (key.isEmpty() || key.length() > MAX_LENGTH) {
            throw Reason.WRONG_LENGTH.at("Idempotency-Key", "field.length", "min", 1, "max", MAX_LENGTH);
        }
        this.key = key;
        secret = Digests.sha256(key + "\n" + token);
        requestHash = derive("request " + path + " " + HexFormat.of().formatHex(Digests.sha256(body)));
    }

    /** For a route that needs no token and gives one, which whoever guessed the key would get. */
    public void requireSecret() {
        if (key.length() < MIN_SECRET_LENGTH) {
            throw Reason.WRONG_LENGTH.at(
                    "Idempotency-Key", "field.guessable-key", "min", MIN_SECRET_LENGTH, "max", MAX_LENGTH);
        }
    }

    public String hash() {
        return derive("lookup");
    }

    /** {@code context} is what the answer is likely to say. It is not stored, and the answer opens with no other. */
    public SealedAnswer seal(Answer answer, Need need, String context) {
        return new SealedAnswer(hash(), requestHash, answerSeal().seal(new KeptAnswer(answer, need), context));
    }

    boolean repeats(String firstRequestHash) {
        return requestHash.equals(firstRequestHash);
    }

    AnswerSeal answerSeal() {
        return new AnswerSeal(secret);
    }

    private String derive(String purpose) {
        return HexFormat.of().formatHex(Digests.hmacSha256(secret, purpose));
    }
}
