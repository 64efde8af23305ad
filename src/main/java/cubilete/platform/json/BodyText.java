package cubilete.platform.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.error.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns a body into text, however an editor saved it. */
public final class BodyText {

    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
    private static final Pattern UTF_8_SEQUENCE =
            Pattern.compile("[\\xC2-\\xC3][\\x80-\\xBF]|\\xE2\\x80[\\x80-\\xBF]|^\\xEF\\xBB\\xBF");

    private BodyText() {}

    public static String decode(byte[] body) {
        var text = hasUtf16Mark(body)
                ? strictly(StandardCharsets.UTF_16, body)
                : strictly(UTF_8, body).or(() -> legacy(body));
        return text.filter(decoded -> decoded.indexOf(0) < 0)
                .map(decoded -> decoded.startsWith("\uFEFF") ? decoded.substring(1) : decoded)
                .orElseThrow(() -> Refusal.invalid("body", "field.unknown-encoding"));
    }

    private static boolean hasUtf16Mark(byte[] body) {
        int mark = body.length < 2 ? 0 : ByteBuffer.wrap(body).getChar();
        return mark == 0xFEFF || mark == 0xFFFE;
    }

    /** UTF-8 with a broken byte in it would read as Windows-1252 too, and garble every name in silence. */
    private static Optional<String> legacy(byte[] body) {
        boolean mixed = UTF_8_SEQUENCE
                .matcher(new String(body, StandardCharsets.ISO_8859_1))
                .find();
        return mixed ? Optional.empty() : strictly(WINDOWS_1252, body);
    }

    private static Optional<String> strictly(Charset charset, byte[] body) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(body)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }
}
