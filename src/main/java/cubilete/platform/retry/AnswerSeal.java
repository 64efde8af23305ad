package cubilete.platform.retry;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import cubilete.dice.Digests;
import cubilete.dice.Seed;
import cubilete.platform.access.Need;
import cubilete.platform.json.Json;
import cubilete.text.Words;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Optional;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * The stored forms of an answer: the nonce, then under the cipher a line of JSON and the body, which the compact form
 * deflates. Each form has its own key. That tells them apart.
 */
final class AnswerSeal {

    /** A longer answer is rare and stays in the full form, whose size tells what opening it takes. */
    static final int LONGEST_COMPACT = 32 * 1024;

    private static final String FULL = "answer";
    private static final String COMPACT = "answer deflated 1 ";
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BYTES = 16;

    private final byte[] secret;

    AnswerSeal(byte[] secret) {
        this.secret = secret;
    }

    /** Compact where that is shorter. */
    byte[] seal(KeptAnswer answer, String context) {
        var response = answer.response();
        var header = header(response, answer.need());
        var deflated = header.length + response.body().length > LONGEST_COMPACT
                ? Optional.<byte[]>empty()
                : AnswerDeflater.deflate(Bytes.concat(header, response.body()), context);
        return deflated.map(compact -> encrypt(COMPACT + context, new byte[0], compact))
                .orElseGet(() -> encrypt(FULL, header, response.body()));
    }

    /** Opens either form. */
    KeptAnswer open(byte[] sealed, String context) {
        var plain = decrypt(FULL, sealed)
                .or(() -> decrypt(COMPACT + context, sealed).map(deflated -> AnswerDeflater.inflate(deflated, context)))
                .orElseThrow(() -> new IllegalStateException("A kept answer does not open"));
        int headerLength = Bytes.indexOf(plain, (byte) '\n');
        var json = Json.parse(new String(plain, 0, headerLength, UTF_8));
        var response = new Answer(
                json.path("version").intValue(),
                json.path("location").textValue(),
                json.path("isText").booleanValue(),
                Arrays.copyOfRange(plain, headerLength + 1, plain.length));
        return new KeptAnswer(response, json.has("need") ? Json.toWord(json.path("need"), Need.class) : Need.TOKEN);
    }

    private static byte[] header(Answer response, Need need) {
        var json = Json.object()
                .put("version", response.version())
                .put("location", response.location())
                .put("isText", response.isText());
        if (need != Need.TOKEN) {
            json.put("need", Words.of(need));
        }
        return (Json.write(json) + "\n").getBytes(UTF_8);
    }

    /** In two parts, since joining them would copy a large body. */
    private byte[] encrypt(String form, byte[] first, byte[] rest) {
        var sealed = ByteBuffer.allocate(NONCE_BYTES + first.length + rest.length + TAG_BYTES)
                .put(Seed.random().bytes(), 0, NONCE_BYTES);
        try {
            var cipher = cipher(Cipher.ENCRYPT_MODE, form, sealed.array());
            cipher.update(ByteBuffer.wrap(first), sealed);
            cipher.doFinal(ByteBuffer.wrap(rest), sealed);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
        return sealed.array();
    }

    /** Empty if it is not in that form. */
    private Optional<byte[]> decrypt(String form, byte[] sealed) {
        try {
            return Optional.of(cipher(Cipher.DECRYPT_MODE, form, sealed)
                    .doFinal(sealed, NONCE_BYTES, sealed.length - NONCE_BYTES));
        } catch (AEADBadTagException e) {
            return Optional.empty();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private Cipher cipher(int mode, String form, byte[] sealed) throws GeneralSecurityException {
        var cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(
                mode,
                new SecretKeySpec(Digests.hmacSha256(secret, form), "AES"),
                new GCMParameterSpec(TAG_BYTES * Byte.SIZE, sealed, 0, NONCE_BYTES));
        return cipher;
    }
}
