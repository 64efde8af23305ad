package cubilete.game.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.dice.Digests;
import cubilete.dice.Seed;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.game.RenderedResponse;
import cubilete.game.store.IdempotencyRecord;
import cubilete.platform.json.Json;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** An {@code Idempotency-Key}. Only its hash is stored, and the answer is encrypted under it, since it may hold tokens. */
public final class IdempotencyKey {

    private static final int MAX_LENGTH = 255;
    private static final int MIN_SECRET_LENGTH = 16;
    private static final int NONCE_BYTES = 12;

    private final String key;
    private final byte[] secret;
    private final String requestHash;

    /** A key belongs to the token that it came with. */
    public IdempotencyKey(String key, String token, String path, byte[] body) {
        if (key.isEmpty() || key.length() > MAX_LENGTH) {
            throw Refusal.invalid("Idempotency-Key", "field.length", "max", MAX_LENGTH);
        }
        this.key = key;
        secret = Digests.sha256(key + "\n" + token);
        requestHash = derive("request " + path + " " + HexFormat.of().formatHex(Digests.sha256(body)));
    }

    /** Whoever guesses the key of a creation or a joining gets its answer. */
    void requireSecret() {
        if (key.length() < MIN_SECRET_LENGTH) {
            throw Refusal.invalid("Idempotency-Key", "field.guessable-key", "min", MIN_SECRET_LENGTH);
        }
    }

    String hash() {
        return derive("lookup");
    }

    boolean repeats(IdempotencyRecord reply) {
        return requestHash.equals(reply.requestHash);
    }

    IdempotencyRecord seal(RenderedResponse answer) {
        var json = Json.object()
                .put("version", answer.version())
                .put("location", answer.location())
                .put("isText", answer.isText());
        var nonce = Arrays.copyOf(Seed.random().bytes(), NONCE_BYTES);
        var sealed = crypt(Cipher.ENCRYPT_MODE, nonce, (Json.write(json) + "\n" + answer.body()).getBytes(UTF_8));
        var reply = new IdempotencyRecord();
        reply.keyHash = hash();
        reply.requestHash = requestHash;
        reply.answer = ByteBuffer.allocate(NONCE_BYTES + sealed.length)
                .put(nonce)
                .put(sealed)
                .array();
        return reply;
    }

    /** The first answer, if this is the same request. */
    RenderedResponse open(IdempotencyRecord reply) {
        if (!repeats(reply)) {
            throw ErrorCode.IDEMPOTENCY_KEY_REUSED.because("game.key-reused");
        }
        var nonce = Arrays.copyOf(reply.answer, NONCE_BYTES);
        var sealed = Arrays.copyOfRange(reply.answer, NONCE_BYTES, reply.answer.length);
        var parts = new String(crypt(Cipher.DECRYPT_MODE, nonce, sealed), UTF_8).split("\n", 2);
        var json = Json.parse(parts[0]);
        return new RenderedResponse(
                json.path("version").intValue(),
                json.path("location").textValue(),
                json.path("isText").booleanValue(),
                parts[1]);
    }

    private String derive(String purpose) {
        return HexFormat.of().formatHex(Digests.hmacSha256(secret, purpose));
    }

    private byte[] crypt(int mode, byte[] nonce, byte[] input) {
        try {
            var cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(
                    mode,
                    new SecretKeySpec(Digests.hmacSha256(secret, "answer"), "AES"),
                    new GCMParameterSpec(128, nonce));
            return cipher.doFinal(input);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
