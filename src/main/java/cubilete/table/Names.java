package cubilete.table;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Text that people give things: cleaned once on the way in, so that it stays text wherever it is shown. */
public final class Names {

    public static final int MAX_LENGTH = 40;

    /** Controls, line breaks, broken surrogates, and the marks that reorder the text around them. */
    private static final Pattern CONTROL =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private static final Pattern VISIBLE = Pattern.compile("[^\\p{Cf}\\p{Z}]");
    private static final Pattern SPACES = Pattern.compile("[\\p{IsWhite_Space}\\x{200B}\\x{FEFF}]+");

    private Names() {}

    public static String clean(String field, String typed) {
        var name = Normalizer.normalize(trim(typed), Normalizer.Form.NFC);
        if (CONTROL.matcher(name).find()) {
            throw Refusal.invalid(field, "must have no control characters");
        }
        if (!VISIBLE.matcher(name).find() || name.codePointCount(0, name.length()) > MAX_LENGTH) {
            throw Refusal.invalid(field, "must have 1 to " + MAX_LENGTH + " characters");
        }
        return name;
    }

    /** Equal for two spellings of one name. */
    public static String key(String name) {
        // Lower, upper and lower again makes ß meet SS and ẞ.
        var folded =
                squeeze(name).toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        return Normalizer.normalize(folded, Normalizer.Form.NFC);
    }

    /** The words of a text, one plain space apart. */
    public static String squeeze(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    /** Unchecked input, made short and harmless enough to repeat in a refusal. */
    public static String excerpt(String typed) {
        var cut = typed.codePointCount(0, typed.length()) > 60
                ? typed.substring(0, typed.offsetByCodePoints(0, 60)) + "…"
                : typed;
        return CONTROL.matcher(cut).replaceAll("?");
    }

    private static String trim(String text) {
        int start = 0;
        int end = text.length();
        var spaces = SPACES.matcher(text);
        while (spaces.find()) {
            if (spaces.start() == 0) {
                start = spaces.end();
            } else if (spaces.end() == text.length()) {
                end = spaces.start();
            }
        }
        return text.substring(start, end);
    }
}
