package cubilete.error;

import cubilete.text.Message;
import cubilete.text.Words;
import java.util.List;

/** Why one field of a request is wrong, in terms general enough for a client to word. They never change. */
public enum Reason {
    MISSING,
    UNKNOWN_FIELD,
    REPEATED,

    MALFORMED,
    WRONG_TYPE,
    WRONG_LENGTH,
    WRONG_COUNT,
    OUT_OF_RANGE,
    NOT_ONE_OF,
    BAD_CHARACTERS,
    CONFLICT,
    IMPOSSIBLE;

    public String word() {
        return Words.hyphenated(this);
    }

    /** A refusal of that field alone, with the {@link Message} that follows its name. */
    public Refusal at(String field, String key, Object... namesAndValues) {
        return Refusal.invalid(List.of(new Refusal.Fault(field, this, Message.of(key, namesAndValues))));
    }

    /** The same for a line of a script or a file, which a sentence calls so in its own language. */
    public Refusal atLine(long line, String key, Object... namesAndValues) {
        return Refusal.invalid(List.of(new Refusal.Fault(
                "line " + line, Message.of("field.line", "line", line), this, Message.of(key, namesAndValues))));
    }
}
