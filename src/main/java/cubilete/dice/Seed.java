package cubilete.dice;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The secret behind a game's dice. Its hash is public from the start, so every throw can be checked at the end. */
public final class Seed implements Dice {

    private static final SecureRandom RANDOM = new SecureRandom();

    private final byte[] bytes;

    public Seed(byte[] bytes) {
        this.bytes = bytes.clone();
    }

    public static Seed random() {
        var bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return new Seed(bytes);
    }

    public static Seed of(String text) {
        return new Seed(Digests.sha256(text));
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    public String commitment() {
        return HexFormat.of().formatHex(Digests.sha256(bytes));
    }

    public String reveal() {
        return HexFormat.of().formatHex(bytes);
    }

    /** A start for the quick generators of simulations, which nobody needs to verify. */
    public long asLong() {
        return ByteBuffer.wrap(bytes).getLong();
    }

    @Override
    public Cup cup(String occasion) {
        return new FairCup(occasion);
    }

    private final class FairCup implements Cup {
        private final String occasion;
        private ByteBuffer block = ByteBuffer.allocate(0);
        private int blocks;

        FairCup(String occasion) {
            this.occasion = occasion;
        }

        @Override
        public int roll(int faces) {
            while (true) {
                if (!block.hasRemaining()) {
                    block = ByteBuffer.wrap(Digests.hmacSha256(bytes, occasion + ":" + blocks++));
                }
                int value = Byte.toUnsignedInt(block.get());
                // The top few bytes would favour the low faces.
                if (value < 256 - 256 % faces) {
                    return value % faces + 1;
                }
            }
        }
    }
}
