package cubilete.text;

import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Ids as people and programs write them. */
public final class Ids {
    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private Ids() {}

    /** Empty for what is not shaped like one. */
    public static Optional<UUID> parse(String text) {
        return Optional.of(text).filter(ID.asMatchPredicate()).map(UUID::fromString);
    }
}
