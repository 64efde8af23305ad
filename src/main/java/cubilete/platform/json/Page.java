package cubilete.platform.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Part of a list.
 *
 * @param next the cursor of the page that follows, if one does
 * @param <T> an item
 */
public record Page<T>(List<T> items, @Nullable String next) {
    /** {@code found} has one more than {@code limit} if a page follows. */
    public static <T> Page<T> of(List<T> found, int limit, Function<T, Cursor> cursor) {
        return found.size() <= limit
                ? new Page<>(found, null)
                : new Page<>(
                        found.subList(0, limit),
                        cursor.apply(found.get(limit - 1)).text());
    }

    public <R> Page<R> map(Function<T, R> each) {
        return new Page<>(items.stream().map(each).toList(), next);
    }

    /** As the API shows it, with the items under that name. */
    public ObjectNode json(String name) {
        var json = Json.object().putPOJO(name, items);
        return next == null ? json : json.put("next", next);
    }
}
