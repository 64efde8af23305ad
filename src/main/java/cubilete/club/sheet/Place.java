package cubilete.club.sheet;

import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.text.Message;
import java.util.List;

/**
 * Where something stood in a request: in a field, or on a line of a file.
 *
 * @param subject what a sentence calls it
 */
public record Place(String field, Object subject) {

    public static Place of(String field) {
        return new Place(field, field);
    }

    public static Place of(Sheet.Row row) {
        return new Place("line " + row.line(), Message.of("field.line", "line", row.line()));
    }

    public Refusal refuse(Reason reason, String key, Object... namesAndValues) {
        return Refusal.invalid(List.of(new Refusal.Fault(field, subject, reason, Message.of(key, namesAndValues))));
    }
}
