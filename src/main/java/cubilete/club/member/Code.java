package cubilete.club.member;

import cubilete.dice.Digests;
import cubilete.dice.Seed;
import java.math.BigInteger;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;

/**
 * What turns into a token: 80 bits in Crockford's base 32, which has no letters that are taken for digits.
 *
 * @param isRecovery whether it is one to keep, which is not used up
 */
public record Code(String text, Instant expiresAt, boolean isRecovery) {
    private static final Duration LIFE = Duration.ofDays(7);
    private static final Duration RECOVERY_LIFE = Duration.ofDays(3_653);
    private static final int BYTES = 10;
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    public static Code issue(Instant now, boolean isRecovery) {
        var bits = new BigInteger(1, Seed.random().bytes(), 0, BYTES);
        var text = new StringBuilder();
        for (int digit = 0; digit < 16; digit++) {
            text.append(digit > 0 && digit % 4 == 0 ? "-" : "")
                    .append(DIGITS.charAt(bits.shiftRight(5 * digit).intValue() & 31));
        }
        return new Code(text.toString(), now.plus(isRecovery ? RECOVERY_LIFE : LIFE), isRecovery);
    }

    /** The same however it was typed, and never that of a token. */
    public static byte[] hash(String typed) {
        var plain = Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "");
        return Digests.sha256(
                "code\n" + plain.replace('O', '0').replace('I', '1').replace('L', '1'));
    }

    @Override
    public String toString() {
        return "Code";
    }
}
