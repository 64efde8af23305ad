package cubilete.platform.retry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.io.Resources;
import cubilete.dice.Digests;
import cubilete.dice.Seed;
import cubilete.game.StoredGame;
import cubilete.platform.access.Need;
import cubilete.testing.Together;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The samples stand for stored answers, which every later release must open. Never change them. */
class AnswerSealTest {

    private static final String SEALED_BY_THE_FIRST_RELEASE =
            "+aVXTru/RDIvM5we0w2Zj7lWcstWaNgAYnWVeFzf2w1pXoiA3GHuJnHw48OGw+gVXTWUdMyqClV9dPBSfPZzSbpV2GbYcJcmmENoE0KztcqhspUvg5WslUIG5245dQ==";
    private static final String COMPACT =
            "y7JTjispTGII96NaakEC+Q810CaREJdcJTRIc0+f+SFjVoo0YdXsGL3FTmTECSgn4Gb9c3q5UuLlu0hX9ZWdzhhhy8+g5KBNfpn+uOyjI0Rw";

    private static final StoredGame<?> GAME = new StoredGame<>(
            null,
            UUID.fromString("ed63d0f8-5a2c-4d79-a4fb-d8d2aa287b47"),
            5,
            Instant.parse("2026-12-29T02:45:33.750546Z"),
            null,
            0,
            Seed.of("sample"),
            "",
            null,
            null,
            "",
            null,
            null);
    private static final String CONTEXT = GAME.answerContext();

    private final AnswerSeal seal = sealOf("sample");

    @Test
    void anAnswerOfTheFirstReleaseOpens() {
        assertThat(seal.open(Base64.getDecoder().decode(SEALED_BY_THE_FIRST_RELEASE), CONTEXT))
                .usingRecursiveComparison()
                .isEqualTo(new KeptAnswer(
                        new Answer(4, "/generala/1", true, "María joins\n".getBytes(UTF_8)), Need.TOKEN));
    }

    @Test
    void aStoredCompactAnswerOpens() {
        var body = """
                {"id":"%s","game":"generala","version":5,"createdAt":"%s","fairness":{"commitment":"%s"},\
                "message":"María rolls 2, 3, 4, 2, 6"}""".formatted(GAME.id(), GAME.createdAt(), GAME.seed().commitment());
        assertThat(seal.open(Base64.getDecoder().decode(COMPACT), CONTEXT))
                .usingRecursiveComparison()
                .isEqualTo(answer(body.getBytes(UTF_8)));
    }

    /** No sample draws on all of it. */
    @Test
    void theDictionaryIsUnchanged() throws IOException {
        var dictionary = Resources.toByteArray(Resources.getResource("answers/dictionary-1.bin"));
        assertThat(Digests.sha256(dictionary))
                .asHexString()
                .isEqualToIgnoringCase("e5052af32acf0a44f8f0bc422875aabf24ea2e6e4fa2656a3679365ec083f661");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2_000, 32_000, AnswerSeal.LONGEST_COMPACT, 3_000_000})
    void anyBodyComesBackAndNeverGrows(int length) {
        var noise = new byte[length];
        new Random(length).nextBytes(noise);
        for (var answer : List.of(answer(noise), answer(new byte[length]))) {
            var sealed = seal.seal(answer, CONTEXT);
            assertThat(sealed.length).as("with its header, nonce and tag").isLessThan(length + 80);
            assertThat(Arrays.equals(
                            seal.open(sealed, CONTEXT).response().body(),
                            answer.response().body()))
                    .isTrue();
        }
    }

    /** The memory that a repeat sets aside relies on it. */
    @Test
    void aLongAnswerIsStoredAtItsFullSize() {
        assertThat(seal.seal(answer(new byte[32_000]), CONTEXT).length).isLessThan(200);
        assertThat(seal.seal(answer(new byte[AnswerSeal.LONGEST_COMPACT]), CONTEXT).length)
                .isGreaterThan(AnswerSeal.LONGEST_COMPACT);
    }

    @Test
    void anotherKeyOrContextOpensNothing() {
        var sealed = Base64.getDecoder().decode(COMPACT);
        assertThatIllegalStateException().isThrownBy(() -> sealOf("another").open(sealed, CONTEXT));
        assertThatIllegalStateException().isThrownBy(() -> seal.open(sealed, CONTEXT.replace('e', 'f')));
    }

    @Test
    void answersSealedAtOnceStayApart() {
        Together.run(40, thread -> {
            for (int round = 0; round < 50; round++) {
                var body = (thread + " in " + round).repeat(100).getBytes(UTF_8);
                var context = CONTEXT + thread;
                assertThat(seal.open(seal.seal(answer(body), context), context)
                                .response()
                                .body())
                        .isEqualTo(body);
            }
            return thread;
        });
    }

    private static AnswerSeal sealOf(String key) {
        return new IdempotencyKey(key, "", "/generala", new byte[0]).answerSeal();
    }

    private static KeptAnswer answer(byte[] body) {
        return new KeptAnswer(new Answer(5, null, false, body), Need.TOKEN);
    }
}
