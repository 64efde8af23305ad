package cubilete.club.member;

import cubilete.dice.Digests;
import cubilete.dice.Seed;
import java.math.BigInteger;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;

/** A one-time code: 80 bits in Crockford's base 32, which has no letters that are taken for digits. */
public record Code(String text, Instant expiresAt) {
    private static final Duration LIFE = Duration.ofDays(7);
    private static final int BYTES = 10;
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    public static Code issue(Instant now) {
        var bits = new BigInteger(1, Seed.random().bytes(), 0, BYTES);
        var text = new StringBuilder();
        for (int digit = 0; digit < 16; digit++) {
            text.append(digit > 0 && digit % 4 == 0 ? "-" : "")
                    .append(DIGITS.charAt(bits.shiftRight(5 * digit).intValue() & 31));
        }
        return new Code(text.toString(), now.plus(LIFE));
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
