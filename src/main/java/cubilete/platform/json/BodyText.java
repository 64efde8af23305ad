package cubilete.platform.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.text.Typed;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A body, which becomes text however an editor or a client library encoded it. */
public final class BodyText {

    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    /** Labels that clients put on anything, and which so say no more than none does. */
    private static final Set<Charset> LOOSE =
            Set.of(UTF_8, StandardCharsets.US_ASCII, StandardCharsets.ISO_8859_1, WINDOWS_1252);

    private static final Pattern UTF_8_SEQUENCE =
            Pattern.compile("[\\xC2-\\xC3][\\x80-\\xBF]|\\xE2\\x80[\\x80-\\xBF]|^\\xEF\\xBB\\xBF");

    private final byte[] bytes;
    private final String label;

    /** {@code label} is the request's {@code charset}; empty without one. */
    public BodyText(byte[] bytes, String label) {
        this.bytes = bytes;
        this.label = label;
    }

    public String decode() {
        var utf8 = strictly(UTF_8);
        // UTF-16 without its mark, and the ISO 2022 family, are valid UTF-8 by accident.
        var plain = utf8.filter(text -> text.indexOf(0) < 0 && text.indexOf(0x1B) < 0);
        var declared = plain.isPresent() || hasUtf16Mark() ? Optional.<Charset>empty() : declared();
        if (declared.isPresent()) {
            return finish(strictly(declared.get()))
                    .orElseThrow(() -> Reason.MALFORMED.at(
                            "body",
                            "field.not-in-charset",
                            "charset",
                            declared.get().name()));
        }
        return finish(hasUtf16Mark() ? strictly(StandardCharsets.UTF_16) : utf8.or(this::legacy))
                .orElseThrow(() -> Reason.MALFORMED.at("body", "field.unknown-encoding"));
    }

    private Optional<Charset> declared() {
        try {
            return Optional.of(label)
                    .filter(name -> !name.isEmpty())
                    .map(Charset::forName)
                    .filter(charset -> !LOOSE.contains(charset))
                    // Windows writes it the other way round, and a body begins with ASCII.
                    .map(charset -> charset.equals(StandardCharsets.UTF_16) && bytes[0] != 0
                            ? StandardCharsets.UTF_16LE
                            : charset);
        } catch (IllegalArgumentException unknown) {
            throw ErrorCode.UNSUPPORTED_MEDIA_TYPE.because("service.unknown-charset", "charset", Typed.excerpt(label));
        }
    }

    private static Optional<String> finish(Optional<String> decoded) {
        return decoded.filter(text -> text.indexOf(0) < 0)
                .map(text -> text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    private boolean hasUtf16Mark() {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        return mark == 0xFEFF || mark == 0xFFFE;
    }

    /** UTF-8 with a broken byte in it would read as Windows-1252 too, and garble every name in silence. */
    private Optional<String> legacy() {
        boolean mixed = UTF_8_SEQUENCE
                .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                .find();
        return mixed ? Optional.empty() : strictly(WINDOWS_1252);
    }

    private Optional<String> strictly(Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }
}
