package cubilete.release;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.platform.json.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContainmentTest {

    private static final String A = "a".repeat(36);
    private static final String B = "b".repeat(36);
    private static final String C = "c".repeat(36);
    private static final String FIXED = "f".repeat(36);

    private final Aliases aliases = new Aliases(List.of(FIXED));

    private List<String> places(String released, String present) {
        return new Containment(aliases::agree)
                .differences(Json.parse(released.replace('\'', '"')), Json.parse(present.replace('\'', '"'))).stream()
                        .map(Containment.Difference::place)
                        .toList();
    }

    @Test
    void newFieldsAndOtherTimesAreAllowed() {
        assertThat(places(
                        "{'events': [{'at': '2026-01-01T10:00:00Z'}]}",
                        "{'new': 1, 'events': [{'at': '2027-02-03T11:12:13.456Z', 'new': 2}]}"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'a': {'b': 1}}               | {'a': {}}         | /a/b
            {'a': 1}                      | {'a': 2}          | /a
            {'a': 1}                      | {'a': '1'}        | /a
            {'a': '1 die'}                | {'a': '1 dice'}   | /a
            {'a': {}}                     | {'a': []}         | /a
            {'a': [1, 2]}                 | {'a': [1]}        | /a
            {'a': [1]}                    | {'a': [1, 2]}     | /a
            {'a': [1, 2]}                 | {'a': [1, 3]}     | /a/1
            {'a': '2026-01-01T10:00:00Z'} | {'a': '1/1/2026'} | /a
            """)
    void anyOtherChangeIsFound(String released, String present, String place) {
        assertThat(places(released, present)).containsExactly(place);
    }

    @Test
    void randomWordsArePairedOneToOne() {
        assertThat(aliases.agree("/oca/" + A, "/oca/" + B)).isTrue();
        assertThat(aliases.translate("/oca/" + A + "/move")).isEqualTo("/oca/" + B + "/move");
        assertThat(aliases.agree(A, C)).isFalse();
        assertThat(aliases.agree(C, B)).isFalse();
        assertThat(aliases.agree(FIXED, C)).isFalse();
    }
}
