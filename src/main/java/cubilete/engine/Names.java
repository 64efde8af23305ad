package cubilete.engine;

import cubilete.error.Reason;
import cubilete.text.Typed;
import cubilete.text.Visible;
import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What people call players and squares: cleaned once on the way in, so that it stays text wherever it is shown. */
public final class Names {

    public static final int MAX_LENGTH = 40;

    private static final Pattern NOT_EMPTY = Pattern.compile("[^\\p{Cf}\\p{Z}]");

    private static final Pattern SPACE_OR_ACCENT = Pattern.compile("[ \\p{InCombiningDiacriticalMarks}]");

    private Names() {}

    /** For a name that may be in use already. Stored names are read by it, so it may never become stricter. */
    public static String clean(String field, String typed) {
        var name = Normalizer.normalize(Typed.trim(typed), Normalizer.Form.NFC);
        if (Typed.hasControls(name)) {
            throw Reason.BAD_CHARACTERS.at(field, "field.control-characters");
        }
        if (!NOT_EMPTY.matcher(name).find() || name.codePointCount(0, name.length()) > MAX_LENGTH) {
            throw Reason.WRONG_LENGTH.at(field, "field.length", "min", 1, "max", MAX_LENGTH);
        }
        return name;
    }

    public static String cleanNew(String field, String typed) {
        var name = clean(field, typed);
        if (Visible.of(name, "").isBlank()) {
            throw Reason.BAD_CHARACTERS.at(field, "field.invisible");
        }
        return name;
    }

    /** Equal for two spellings of one name. */
    public static String key(String name) {
        // Lower, upper and lower again makes ß meet SS and ẞ.
        var folded = Typed.squeeze(name)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
        return Normalizer.normalize(folded, Normalizer.Form.NFC);
    }

    /** Whether a reader could not tell them apart. */
    public static boolean lookAlike(String one, String other) {
        return Spelling.of(one).looksLike(Spelling.of(other));
    }

    /** Equal for all the names that {@link #lookAlike} or {@link #find} may take for one another, and a few more. */
    public static String outline(String name) {
        return SPACE_OR_ACCENT.matcher(Spelling.of(name).joined()).replaceAll("");
    }

    /** The name, or else with the first number after it that leaves it unlike those that are taken. */
    public static String unlike(String name, Collection<String> taken) {
        var free = name;
        for (int number = 2; isLikeAny(free, taken); number++) {
            free = numbered(name, number);
        }
        return free;
    }

    /** With a number after it, and cut short if it would then be too long. The first has none. */
    public static String numbered(String name, int number) {
        if (number == 1) {
            return name;
        }
        var suffix = " " + number;
        int kept = Math.min(name.codePointCount(0, name.length()), MAX_LENGTH - suffix.length());
        return name.substring(0, name.offsetByCodePoints(0, kept)).strip() + suffix;
    }

    public static boolean isLikeAny(String name, Collection<String> others) {
        return others.stream().anyMatch(other -> lookAlike(other, name));
    }

    /** The name that someone means by what they typed: the closest spelling, if only one name has it. */
    public static Optional<String> find(String typed, List<String> names) {
        if (names.contains(typed)) {
            return Optional.of(typed);
        }
        var wanted = Spelling.of(typed);
        var spellings = names.stream().map(Spelling::of).toList();
        return Stream.<Predicate<Spelling>>of(
                        name -> name.key().equals(wanted.key()), wanted::looksLike, wanted::lacksAccentsOf)
                .map(fits -> spellings.stream().filter(fits).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .filter(found -> found.size() == 1)
                .map(found -> found.get(0).name());
    }
}
