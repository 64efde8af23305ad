package cubilete.engine;

import static cubilete.engine.Sitting.assertInvalid;
import static cubilete.engine.Sitting.assertRefused;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.error.ErrorCode;
import cubilete.oca.rules.OcaPreset;
import cubilete.oca.rules.OcaSitting;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {

    private static final String FAMILY = "👨\u200D👩\u200D👧";
    private static final String PERSIAN = "علی\u200Cرضا";
    private static final String HINDI = "लक्\u200Dष्मी";

    private static String flag(String region) {
        var tags = region.chars().mapToObj(letter -> Character.toString(0xE0000 + letter));
        return "🏴" + tags.collect(joining()) + Character.toString(0xE007F);
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                0xAD, 0x34F, 0x61C, 0x115F, 0x180E, 0x200B, 0x200C, 0x200D, 0x200E, 0x2060, 0x2800, 0x3164, 0xFE0F,
                0xFFA0, 0xE0041, 0xE0100
            })
    void whatCannotBeSeenMakesNoNameAndNoDifference(int codePoint) {
        var unseen = Character.toString(codePoint);
        assertInvalid("name", () -> Names.cleanNew("name", unseen + " " + unseen));
        var game = OcaSitting.on(OcaPreset.BASIC).with("Sara", 0);
        for (var twin : List.of("Sara" + unseen, unseen + "sara", "Sa" + unseen + "ra")) {
            assertRefused(ErrorCode.PLAYER_EXISTS, () -> game.seat(twin));
            assertThat(game.table().player(twin).name()).isEqualTo("Sara");
        }
    }

    @Test
    void anEmojiIsTheSameWithOrWithoutItsSelector() {
        assertThat(Names.lookAlike("Ana ❤", "Ana ❤\uFE0F")).isTrue();
        assertThat(Names.lookAlike("Ana\u2800María", "Ana María")).isTrue();
    }

    @Test
    void joinersThatShowStayAndCount() {
        for (var name : List.of(FAMILY, PERSIAN, HINDI, "❤\uFE0F\u200D🔥")) {
            assertThat(Names.cleanNew("name", name)).isEqualTo(name);
            assertThat(Names.lookAlike(name, name.replaceAll("[\u200C\u200D]", "")))
                    .as(name)
                    .isFalse();
        }
        assertThat(Names.lookAlike(flag("gbsct"), flag("gbwls"))).isFalse();
    }

    @Test
    void accentsMayBeLeftOutWhereOnlyOneNameThenFits() {
        var seated = List.of("José María", "Muñoz", "René", "Renè", "Andres", "Andrés");
        assertThat(Stream.of("jose maria", "Jose María", "MUNOZ", "andres", "rené")
                        .map(typed -> Names.find(typed, seated).orElseThrow()))
                .containsExactly("José María", "José María", "Muñoz", "Andres", "René");
        assertThat(Stream.of("Rene", "Jose", "Múñoz").flatMap(typed -> Names.find(typed, seated).stream()))
                .isEmpty();
    }

    @Test
    void aNameThatDiffersByAnAccentMayStillJoin() {
        var game = OcaSitting.on(OcaPreset.BASIC).with("José", 0).with("Jose", 5);
        assertThat(game.move("jose", 1, 1).squareOf("Jose")).isEqualTo(7);
    }
}
