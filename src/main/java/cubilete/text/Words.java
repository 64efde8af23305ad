package cubilete.text;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** An enum constant is a word of the API and of stored games: {@code GENERALA_DOBLE} is {@code generalaDoble}. */
public final class Words {

    private static final Pattern JOINT = Pattern.compile("_(.)");
    private static final Map<Enum<?>, String> KNOWN = new ConcurrentHashMap<>();

    private Words() {}

    public static String of(Enum<?> constant) {
        var known = KNOWN.get(constant);
        return known != null ? known : KNOWN.computeIfAbsent(constant, Words::camelCase);
    }

    /** Codes are written so: {@code NOT_YOUR_TURN} is {@code not-your-turn}. */
    public static String hyphenated(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> E parse(Class<E> type, String word) {
        for (E constant : type.getEnumConstants()) {
            if (of(constant).equals(word)) {
                return constant;
            }
        }
        throw new IllegalArgumentException(word + " is no " + type.getSimpleName());
    }

    private static String camelCase(Enum<?> constant) {
        return JOINT.matcher(constant.name().toLowerCase(Locale.ROOT))
                .replaceAll(joint -> joint.group(1).toUpperCase(Locale.ROOT));
    }
}
