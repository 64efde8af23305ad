package cubilete.text;

import java.util.regex.Pattern;

/** What a reader sees of a text. */
public final class Visible {

    /** Fillers, the empty Braille cell, and spaces of no width. */
    private static final Pattern BLANK =
            Pattern.compile("[\\x{115F}\\x{1160}\\x{200B}\\x{2800}\\x{3164}\\x{FEFF}\\x{FFA0}\\x{FFFC}\\x{1D159}]");

    /** Unicode's default ignorable code points, but for the joiners and tags, which sometimes show. */
    private static final Pattern IGNORABLE = Pattern.compile(
            "[\\p{Cf}\\x{034F}\\x{17B4}\\x{17B5}\\x{180B}-\\x{180F}\\x{2065}"
                    + "\\x{FE00}-\\x{FE0F}\\x{FFF0}-\\x{FFF8}\\x{E0000}-\\x{E0FFF}&&[^\\x{200C}\\x{200D}\\x{E0020}-\\x{E007F}]]");

    /** From Arabic to Sinhala, with Myanmar, Khmer and Mongolian. */
    private static final String CURSIVE = "[\\x{0600}-\\x{0DFF}\\x{1000}-\\x{109F}\\x{1780}-\\x{18AF}]";

    private static final String EMOJI = "[\\p{So}\\x{2194}\\x{1F000}-\\x{1FAFF}]";

    /** The group has those that change what is drawn: within a word of such a script, between emoji, and in a flag. */
    private static final Pattern JOINER_OR_TAG = Pattern.compile(
            "(%1$s[\\x{200C}\\x{200D}](?=%1$s)|%2$s\\x{200D}(?=%2$s)|\\x{1F3F4}[\\x{E0020}-\\x{E007E}]+\\x{E007F})"
                            .formatted(CURSIVE, EMOJI)
                    + "|[\\x{200C}\\x{200D}\\x{E0020}-\\x{E007F}]");

    private Visible() {}

    /** The text without what is not drawn, and with {@code blank} for each character that is drawn as a gap. */
    public static String of(String text, String blank) {
        if (text.chars().allMatch(letter -> letter < 0x300 && letter != 0xAD)) {
            return text;
        }
        var drawn = IGNORABLE.matcher(BLANK.matcher(text).replaceAll(blank)).replaceAll("");
        return Typed.squeeze(JOINER_OR_TAG.matcher(drawn).replaceAll("$1"));
    }
}
