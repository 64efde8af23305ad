package cubilete.platform.retry;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** Deflates an answer against what most answers say, and against a context that whoever inflates it knows too. */
final class AnswerDeflater {

    /** Stored answers need these very bytes. A better dictionary is another file, and another form of answer. */
    private static final byte[] DICTIONARY = read("/answers/dictionary-1.bin");

    /** Each has 256 KB outside the heap. */
    private static final BlockingQueue<Deflater> IDLE = new ArrayBlockingQueue<>(16);

    /** On so short an input the lowest levels are hardly faster, and leave up to a third more. */
    private static final int LEVEL = 6;

    private AnswerDeflater() {}

    /** Empty if it would be no shorter. */
    static Optional<byte[]> deflate(byte[] plain, String context) {
        var deflater = Optional.ofNullable(IDLE.poll()).orElseGet(() -> new Deflater(LEVEL, true));
        try {
            deflater.setDictionary(dictionary(context));
            deflater.setInput(plain);
            deflater.finish();
            var deflated = new byte[plain.length];
            int length = deflater.deflate(deflated);
            return deflater.finished() ? Optional.of(Arrays.copyOf(deflated, length)) : Optional.empty();
        } finally {
            deflater.reset();
            if (!IDLE.offer(deflater)) {
                deflater.end();
            }
        }
    }

    static byte[] inflate(byte[] deflated, String context) {
        var inflater = new Inflater(true);
        try (var plain = new InflaterInputStream(new ByteArrayInputStream(deflated), inflater)) {
            inflater.setDictionary(dictionary(context));
            return plain.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            inflater.end();
        }
    }

    private static byte[] dictionary(String context) {
        return Bytes.concat(DICTIONARY, context.getBytes(UTF_8));
    }

    private static byte[] read(String resource) {
        try {
            return Resources.toByteArray(Resources.getResource(AnswerDeflater.class, resource));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
