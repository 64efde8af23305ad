package cubilete.platform.stream;

import cubilete.text.Language;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Tells a log's events in one language.
 *
 * @param only whose events it tells; null for all
 */
public record Wording(Language language, @Nullable UUID only, UnaryOperator<String> reword) {

    boolean tells(EventLog.Line event) {
        return only == null || event.concerns().test(only);
    }
}
