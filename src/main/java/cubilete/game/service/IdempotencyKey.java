package cubilete.game.service;

import cubilete.dice.Digests;
import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.game.KeptAnswer;
import cubilete.game.store.IdempotencyRecord;
import java.time.Duration;
import java.util.HexFormat;

/** An {@code Idempotency-Key}. Only its hash is stored, and the answer is encrypted under it, since it may hold tokens. */
public final class IdempotencyKey {

    /** How long its answer is kept. */
    public static final Duration LIFE = Duration.ofHours(24);

    private static final int MAX_LENGTH = 255;
    private static final int MIN_SECRET_LENGTH = 16;

    private final String key;
    private final byte[] secret;
    private final String requestHash;
    private final boolean isForAnyGame;

    /** A key belongs to the token that it came with. */
    public IdempotencyKey(String key, String token, String path, byte[] body) {
        if (key.isEmpty() || key.length() > MAX_LENGTH) {
            throw Reason.WRONG_LENGTH.at("Idempotency-Key", "field.length", "min", 1, "max", MAX_LENGTH);
        }
        this.key = key;
        secret = Digests.sha256(key + "\n" + token);
        requestHash = derive("request " + path + " " + HexFormat.of().formatHex(Digests.sha256(body)));
        isForAnyGame = false;
    }

    private IdempotencyKey(IdempotencyKey same) {
        key = same.key;
        secret = same.secret;
        requestHash = same.requestHash;
        isForAnyGame = true;
    }

    IdempotencyKey forAnyGame() {
        return new IdempotencyKey(this);
    }

    boolean isForAnyGame() {
        return isForAnyGame;
    }

    /** Whoever guesses the key of a creation or a joining gets its answer. */
    void requireSecret() {
        if (key.length() < MIN_SECRET_LENGTH) {
            throw Reason.WRONG_LENGTH.at(
                    "Idempotency-Key", "field.guessable-key", "min", MIN_SECRET_LENGTH, "max", MAX_LENGTH);
        }
    }

    public String hash() {
        return derive("lookup");
    }

    public String requestHash() {
        return requestHash;
    }

    /** Refuses a key that came before with another request. */
    public void requireRepeat(String firstRequestHash) {
        if (!repeats(firstRequestHash)) {
            throw ErrorCode.IDEMPOTENCY_KEY_REUSED.because("game.key-reused");
        }
    }

    IdempotencyRecord toRecord(byte[] sealed) {
        return new IdempotencyRecord(hash(), requestHash, sealed, isForAnyGame);
    }

    boolean repeats(String firstRequestHash) {
        return requestHash.equals(firstRequestHash);
    }

    /** For an answer that is about no game. */
    public byte[] seal(KeptAnswer answer) {
        return answerSeal().seal(answer, AnswerSeal.NO_CONTEXT);
    }

    public KeptAnswer open(byte[] sealed) {
        return answerSeal().open(sealed, AnswerSeal.NO_CONTEXT);
    }

    AnswerSeal answerSeal() {
        return new AnswerSeal(secret);
    }

    private String derive(String purpose) {
        return HexFormat.of().formatHex(Digests.hmacSha256(secret, purpose));
    }
}
