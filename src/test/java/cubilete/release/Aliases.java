package cubilete.release;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What two builds say differently by nature: times, and random words, which are paired one to one as they appear. */
final class Aliases {

    /** A cursor, an id, a token, and a seed or its commitment. */
    private static final Pattern RANDOM =
            Pattern.compile("(?<![\\w-])([\\w-]{32}|[\\w-]{36}|[\\w-]{43}|[\\w-]{64})(?![\\w-])");

    private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?Z");

    private final Map<String, String> toPresent = new HashMap<>();
    private final Set<String> paired = new HashSet<>();

    /** {@code fixed} are words that look random, but must be the same in both. */
    Aliases(List<String> fixed) {
        fixed.forEach(word -> pair(word, word));
    }

    /** A text of the release's, with the present build's words. */
    String translate(String released) {
        return RANDOM.matcher(released).replaceAll(word -> toPresent.getOrDefault(word.group(), word.group()));
    }

    /** Pairs the words that are new in both, and tells whether the texts then agree. */
    boolean agree(String released, String present) {
        var ours = words(released);
        var theirs = words(present);
        for (int i = 0; i < Math.min(ours.size(), theirs.size()); i++) {
            pair(ours.get(i), theirs.get(i));
        }
        return timeless(translate(released)).equals(timeless(present));
    }

    private void pair(String released, String present) {
        if (released.length() == present.length() && !toPresent.containsKey(released) && paired.add(present)) {
            toPresent.put(released, present);
        }
    }

    private static List<String> words(String text) {
        return RANDOM.matcher(text).results().map(MatchResult::group).toList();
    }

    private static String timeless(String text) {
        return TIME.matcher(text).replaceAll("<time>");
    }
}
