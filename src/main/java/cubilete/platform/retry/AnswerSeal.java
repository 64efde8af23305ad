package cubilete.platform.retry;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import cubilete.platform.Seal;
import cubilete.platform.access.Need;
import cubilete.platform.json.Json;
import cubilete.text.Words;
import java.util.Arrays;
import java.util.Optional;

/**
 * The stored forms of an answer: the nonce, then under the cipher a line of JSON and the body, which the compact form
 * deflates. Each form has its own key. That tells them apart.
 */
final class AnswerSeal {

    /** A longer answer is rare and stays in the full form, whose size tells what opening it takes. */
    static final int LONGEST_COMPACT = 32 * 1024;

    private static final String FULL = "answer";
    private static final String COMPACT = "answer deflated 1 ";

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
        return deflated.map(compact -> new Seal(secret, COMPACT + context).close(compact))
                .orElseGet(() -> new Seal(secret, FULL).close(header, response.body()));
    }

    /** Opens either form. */
    KeptAnswer open(byte[] sealed, String context) {
        var plain = new Seal(secret, FULL)
                .open(sealed)
                .or(() -> new Seal(secret, COMPACT + context)
                        .open(sealed)
                        .map(deflated -> AnswerDeflater.inflate(deflated, context)))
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
}
