package cubilete.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.text.Typed;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** A body as text: in the charset that its byte-order mark or its label declares, and otherwise in UTF-8. */
final class BodyText {
    private BodyText() {}

    static String decode(byte[] bytes, Optional<String> label) {
        try (var body = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            var charset = Optional.ofNullable(body.getBOMCharsetName())
                    .or(() -> label)
                    .map(BodyText::charset)
                    .orElse(UTF_8);
            return decode(body.readNBytes(bytes.length), charset);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String decode(byte[] bytes, Charset charset) {
        try {
            var text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            // No text has a NUL. UTF-16 without its mark does, and is otherwise valid UTF-8.
            if (text.indexOf(0) >= 0) {
                throw new CharacterCodingException();
            }
            return text;
        } catch (CharacterCodingException e) {
            throw Reason.MALFORMED.at("body", "field.not-in-charset", "charset", charset.name());
        }
    }

    private static Charset charset(String name) {
        try {
            // Java does not know this one by its registered name.
            return Charset.forName(name.equalsIgnoreCase("macintosh") ? "x-MacRoman" : name);
        } catch (IllegalArgumentException unknown) {
            throw ErrorCode.UNSUPPORTED_MEDIA_TYPE.because("service.unknown-charset", "charset", Typed.excerpt(name));
        }
    }
}
