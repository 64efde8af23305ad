package cubilete.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.dice.Digests;
import cubilete.dice.Seed;
import cubilete.json.Json;
import cubilete.store.ReplyRow;
import cubilete.table.Code;
import cubilete.table.Refusal;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** An {@code Idempotency-Key}. Only its hash is stored, and the answer is encrypted under it, since it may hold tokens. */
public final class RetryKey {

    private static final int MAX_LENGTH = 255;
    private static final int MIN_SECRET_LENGTH = 16;
    private static final int NONCE_BYTES = 12;

    private final String key;
    private final byte[] secret;
    private final String requestHash;

    /** A key belongs to the token that it came with. */
    public RetryKey(String key, String token, String path, byte[] body) {
        if (key.isEmpty() || key.length() > MAX_LENGTH) {
            throw Refusal.invalid("Idempotency-Key", "must have 1 to " + MAX_LENGTH + " characters");
        }
        this.key = key;
        secret = Digests.sha256(key + "\n" + token);
        requestHash = derive("request " + path + " " + HexFormat.of().formatHex(Digests.sha256(body)));
    }

    /** Whoever guesses the key of a creation or a joining gets its answer. */
    void requireSecret() {
        if (key.length() < MIN_SECRET_LENGTH) {
            throw Refusal.invalid(
                    "Idempotency-Key",
                    "must have at least " + MIN_SECRET_LENGTH + " random characters on this route. Use a UUID");
        }
    }

    String hash() {
        return derive("lookup");
    }

    boolean repeats(ReplyRow reply) {
        return requestHash.equals(reply.requestHash);
    }

    ReplyRow seal(Answer answer) {
        var json = Json.object()
                .put("version", answer.version())
                .put("location", answer.location())
                .put("isText", answer.isText());
        var nonce = Arrays.copyOf(Seed.random().bytes(), NONCE_BYTES);
        var sealed = crypt(Cipher.ENCRYPT_MODE, nonce, (Json.write(json) + "\n" + answer.body()).getBytes(UTF_8));
        var reply = new ReplyRow();
        reply.keyHash = hash();
        reply.requestHash = requestHash;
        reply.answer = ByteBuffer.allocate(NONCE_BYTES + sealed.length)
                .put(nonce)
                .put(sealed)
                .array();
        return reply;
    }

    /** The first answer, if this is the same request. */
    Answer open(ReplyRow reply) {
        if (!repeats(reply)) {
            throw Code.IDEMPOTENCY_KEY_REUSED.because(
                    "This Idempotency-Key came before with another request. Use a new key for each request.");
        }
        var nonce = Arrays.copyOf(reply.answer, NONCE_BYTES);
        var sealed = Arrays.copyOfRange(reply.answer, NONCE_BYTES, reply.answer.length);
        var parts = new String(crypt(Cipher.DECRYPT_MODE, nonce, sealed), UTF_8).split("\n", 2);
        var json = Json.parse(parts[0]);
        return new Answer(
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
