package cubilete.platform;

import cubilete.dice.Digests;
import cubilete.dice.Seed;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Optional;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Encrypts with AES-GCM, behind a nonce. A secret has another key for each purpose. */
public final class Seal {
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BYTES = 16;

    private final SecretKeySpec key;

    public Seal(byte[] secret, String purpose) {
        key = new SecretKeySpec(Digests.hmacSha256(secret, purpose), "AES");
    }

    /** In two parts, since joining them would copy a large body. */
    public byte[] close(byte[] first, byte[] rest) {
        var sealed = ByteBuffer.allocate(NONCE_BYTES + first.length + rest.length + TAG_BYTES)
                .put(Seed.random().bytes(), 0, NONCE_BYTES);
        try {
            var cipher = cipher(Cipher.ENCRYPT_MODE, sealed.array());
            cipher.update(ByteBuffer.wrap(first), sealed);
            cipher.doFinal(ByteBuffer.wrap(rest), sealed);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
        return sealed.array();
    }

    public byte[] close(byte[] plain) {
        return close(new byte[0], plain);
    }

    /** Empty unless this seal closed it. */
    public Optional<byte[]> open(byte[] sealed) {
        if (sealed.length < NONCE_BYTES + TAG_BYTES) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    cipher(Cipher.DECRYPT_MODE, sealed).doFinal(sealed, NONCE_BYTES, sealed.length - NONCE_BYTES));
        } catch (AEADBadTagException e) {
            return Optional.empty();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private Cipher cipher(int mode, byte[] sealed) throws GeneralSecurityException {
        var cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, key, new GCMParameterSpec(TAG_BYTES * Byte.SIZE, sealed, 0, NONCE_BYTES));
        return cipher;
    }
}
