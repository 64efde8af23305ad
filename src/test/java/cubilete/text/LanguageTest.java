package cubilete.text;

import static cubilete.text.Language.ENGLISH;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.generala.rules.Box;
import cubilete.oca.rules.Leg;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LanguageTest {

    /** A key, or with a final dot the beginning of several. */
    private static final Pattern KEY_IN_SOURCE = Pattern.compile(
            "\"((?:join|table|view|rule|access|game|service|limit|field|box|club|tournament|trial|webhook|admin|generala|oca)\\.[\\w.-]*)\"");

    @Test
    void theSourceUsesEverySentenceAndNoOther() throws IOException {
        var used = new TreeSet<String>();
        try (var files = Files.walk(Path.of("src/main/java"))) {
            for (var file : files.filter(Files::isRegularFile).toList()) {
                KEY_IN_SOURCE.matcher(Files.readString(file)).results().forEach(key -> used.add(key.group(1)));
            }
        }
        used.remove("limit.");
        used.remove("box.");
        Stream.of(Box.values()).forEach(box -> used.add(box.label().key()));
        used.remove("oca.leg.");
        Stream.of(Leg.Cause.values()).forEach(cause -> used.add("oca.leg." + Words.of(cause)));
        var written = ResourceBundle.getBundle("messages", Locale.ENGLISH).keySet();
        assertThat(written.stream().map(key -> key.replaceFirst("\\.one$", "")).distinct())
                .containsExactlyInAnyOrderElementsOf(used);
    }

    @Test
    void everyLanguageHasEverySentenceWithItsValues() {
        for (var tag : List.of("en", "es")) {
            assertThat(placeholders(tag)).as(tag).isEqualTo(placeholders("en"));
        }
        assertThat(Stream.of("en", "es").map(Language::of)).containsExactly(Language.values());
    }

    @Test
    void noSentenceIsLeftInEnglish() {
        var english = ResourceBundle.getBundle("messages", Locale.ENGLISH);
        var spanish = ResourceBundle.getBundle("messages", Locale.forLanguageTag("es"));
        assertThat(english.keySet())
                .filteredOn(key -> english.getString(key).equals(spanish.getString(key)))
                .map(key -> english.getString(key).replaceAll("\\{[^}]*}|\\P{L}", ""))
                .isSubsetOf("", "doble", "escalera", "full", "generala", "Total", "Oca");
    }

    @Test
    void aTagIsKnownByItsLanguageAndAnyOtherGetsEnglish() {
        assertThat(Stream.of("es", "ES", "es-AR", "es_MX").map(Language::of)).containsOnly(Language.SPANISH);
        assertThat(Stream.of("", "fr", "est", "-").map(Language::of)).containsOnly(ENGLISH);
    }

    private static Map<String, Set<String>> placeholders(String tag) {
        var bundle = ResourceBundle.getBundle("messages", Locale.forLanguageTag(tag));
        return bundle.keySet().stream()
                .collect(toMap(
                        key -> key,
                        key -> Template.parse(bundle.getString(key)).parts().stream()
                                .map(Template.Part::name)
                                .collect(Collectors.toSet())));
    }

    @Test
    void whatPeopleTypedStaysText() {
        assertThat(ENGLISH.say("rule.not-your-turn", "player", "{current} $1 '{0}'", "current", "\\{player}"))
                .isEqualTo("{current} $1 '{0}': not your turn. Wait for \\{player}.");
    }

    @Test
    void countsListsAndLargeNumbersAreWorded() {
        assertThat(Stream.of(1, 2).map(count -> ENGLISH.say("oca.rested", "player", "Sara", "count", count)))
                .containsExactly("Sara rests for 1 turn", "Sara rests for 2 turns");
        assertThat(ENGLISH.say("field.out-of-range", "min", 5, "max", 604_800, "value", 1_000_000))
                .isEqualTo("must be a whole number from 5 to 604,800, not 1000000");
        assertThat(ENGLISH.say("generala.field.name-a-box", "choices", List.of(Box.FULL, Box.GENERALA_DOBLE)))
                .isEqualTo("Name one of: full, generalaDoble");
    }
}
