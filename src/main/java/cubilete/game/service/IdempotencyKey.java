package cubilete.game.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.dice.Digests;
import cubilete.dice.Seed;
import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.game.RenderedResponse;
import cubilete.game.store.IdempotencyRecord;
import cubilete.platform.json.Json;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** An {@code Idempotency-Key}. Only its hash is stored, and the answer is encrypted under it, since it may hold tokens. */
public final class IdempotencyKey {

    /** How long its answer is kept. */
    public static final Duration LIFE = Duration.ofHours(24);

    private static final int MAX_LENGTH = 255;
    private static final int MIN_SECRET_LENGTH = 16;
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BYTES = 16;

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

    IdempotencyRecord toRecord(RenderedResponse response) {
        var kept = new IdempotencyRecord();
        kept.keyHash = hash();
        kept.requestHash = requestHash;
        kept.answer = seal(response);
        kept.creates = isForAnyGame;
        return kept;
    }

    boolean repeats(String firstRequestHash) {
        return requestHash.equals(firstRequestHash);
    }

    /** The nonce, then under the cipher a line of JSON and the body. */
    public byte[] seal(RenderedResponse response) {
        var json = Json.object()
                .put("version", response.version())
                .put("location", response.location())
                .put("isText", response.isText());
        var header = (Json.write(json) + "\n").getBytes(UTF_8);
        var sealed = ByteBuffer.allocate(NONCE_BYTES + header.length + response.body().length + TAG_BYTES)
                .put(Seed.random().bytes(), 0, NONCE_BYTES);
        try {
            var cipher = cipher(Cipher.ENCRYPT_MODE, sealed.array());
            cipher.update(ByteBuffer.wrap(header), sealed);
            cipher.doFinal(ByteBuffer.wrap(response.body()), sealed);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
        return sealed.array();
    }

    public RenderedResponse open(byte[] sealed) {
        byte[] plain;
        try {
            plain = cipher(Cipher.DECRYPT_MODE, sealed).doFinal(sealed, NONCE_BYTES, sealed.length - NONCE_BYTES);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
        int headerLength = IntStream.range(0, plain.length)
                .filter(at -> plain[at] == '\n')
                .findFirst()
                .orElseThrow();
        var json = Json.parse(new String(plain, 0, headerLength, UTF_8));
        return new RenderedResponse(
                json.path("version").intValue(),
                json.path("location").textValue(),
                json.path("isText").booleanValue(),
                Arrays.copyOfRange(plain, headerLength + 1, plain.length));
    }

    private String derive(String purpose) {
        return HexFormat.of().formatHex(Digests.hmacSha256(secret, purpose));
    }

    private Cipher cipher(int mode, byte[] sealed) throws GeneralSecurityException {
        var cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(
                mode,
                new SecretKeySpec(Digests.hmacSha256(secret, "answer"), "AES"),
                new GCMParameterSpec(TAG_BYTES * Byte.SIZE, sealed, 0, NONCE_BYTES));
        return cipher;
    }
}
