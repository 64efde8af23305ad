package cubilete.club.sheet;

import java.util.regex.Pattern;

/** Keeps text from being run by a spreadsheet, with an apostrophe that reading takes off again. */
public final class Formulas {

    /** Where one would begin: at the start, or after what a spreadsheet may take for the end of a cell. */
    private static final String PLACE = "(^|[,;])%s(?=['\\s\"]*[=+\\-@＝＋－＠])";

    private static final Pattern BARE = Pattern.compile(PLACE.formatted(""));
    private static final Pattern GUARDED = Pattern.compile(PLACE.formatted("'"));

    private Formulas() {}

    public static String guard(String text) {
        return BARE.matcher(text).replaceAll("$1'");
    }

    static String unguard(String cell) {
        return GUARDED.matcher(cell).replaceAll("$1");
    }
}
