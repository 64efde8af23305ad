package cubilete.engine;

import cubilete.error.Refusal;
import cubilete.text.Typed;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** What people call players and squares: cleaned once on the way in, so that it stays text wherever it is shown. */
public final class Names {

    public static final int MAX_LENGTH = 40;

    private static final Pattern VISIBLE = Pattern.compile("[^\\p{Cf}\\p{Z}]");

    private Names() {}

    public static String clean(String field, String typed) {
        var name = Normalizer.normalize(Typed.trim(typed), Normalizer.Form.NFC);
        if (Typed.hasControls(name)) {
            throw Refusal.invalid(field, "field.control-characters");
        }
        if (!VISIBLE.matcher(name).find() || name.codePointCount(0, name.length()) > MAX_LENGTH) {
            throw Refusal.invalid(field, "field.length", "max", MAX_LENGTH);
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
}
