package cubilete.engine;

import cubilete.text.Visible;
import java.text.Normalizer;

/**
 * A name in the forms that it is compared by. One font draws a blank as a space, and another as nothing.
 *
 * @param spaced what is seen of it with blanks as spaces, and its accents apart from their letters
 * @param joined the same with blanks as nothing
 */
record Spelling(String name, String key, String spaced, String joined) {

    static Spelling of(String name) {
        var key = Names.key(name);
        return new Spelling(name, key, seen(name, key, " "), seen(name, key, ""));
    }

    boolean looksLike(Spelling other) {
        return spaced.equals(other.spaced) || joined.equals(other.joined);
    }

    /** Whether it is the other, but for some or all of that one's accents. */
    boolean lacksAccentsOf(Spelling other) {
        int matched = 0;
        for (char letter : other.spaced.toCharArray()) {
            if (matched < spaced.length() && spaced.charAt(matched) == letter) {
                matched++;
            } else if (!Character.UnicodeBlock.COMBINING_DIACRITICAL_MARKS.equals(Character.UnicodeBlock.of(letter))) {
                return false;
            }
        }
        return matched == spaced.length();
    }

    private static String seen(String name, String key, String blank) {
        var visible = Visible.of(name, blank);
        return Normalizer.normalize(visible.equals(name) ? key : Names.key(visible), Normalizer.Form.NFD);
    }
}
