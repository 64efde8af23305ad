package cubilete.text;

import java.util.regex.Pattern;

/** Text as people type and paste it. */
public final class Typed {

    /** Controls, line breaks, broken surrogates, and the marks that reorder the text around them. */
    private static final Pattern CONTROL =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private static final Pattern SPACES = Pattern.compile("[\\p{IsWhite_Space}\\x{200B}\\x{FEFF}]+");

    private static final String OPENING_QUOTES = "\"'“‘„«";
    private static final String CLOSING_QUOTES = "\"'”’“»";

    private Typed() {}

    /** The text within quotes of any style, or all of it if it has none round it. */
    public static String unquote(String text) {
        boolean quoted = text.length() > 1
                && OPENING_QUOTES.indexOf(text.charAt(0)) >= 0
                && CLOSING_QUOTES.indexOf(text.charAt(text.length() - 1)) >= 0;
        return quoted ? text.substring(1, text.length() - 1).strip() : text;
    }

    public static boolean hasControls(String text) {
        return CONTROL.matcher(text).find();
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

    public static String trim(String text) {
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
