package cubilete.platform.json;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.error.Refusal.Fault;
import cubilete.text.Message;
import cubilete.text.Typed;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One object of a request, as it is being read. Faults are gathered, so that one refusal names them all. */
public final class Fields {

    private final String prefix;
    private final JsonNode json;
    private final List<Fault> faults = new ArrayList<>();

    Fields(String prefix, JsonNode json) {
        this.prefix = prefix;
        this.json = json;
    }

    /** Generated clients send {@code null} or an empty list for what they leave out. */
    public boolean has(String name) {
        var value = json.get(name);
        return value != null && !value.isNull() && !(value.isArray() && value.isEmpty());
    }

    /** Empty for a field that is left out, and for a faulty one, which then fails the whole object. */
    public <T> Optional<T> get(String name, Value<T> value) {
        try {
            return has(name) ? Optional.of(value.read(prefix + name, json.get(name))) : Optional.empty();
        } catch (Refusal refusal) {
            faults.addAll(refusal.faults());
            return Optional.empty();
        }
    }

    public <T> List<T> list(String name, int maxSize, Value<T> item) {
        return get(name, Values.list(maxSize, item)).orElse(List.of());
    }

    public <T> T require(String name, Value<T> value, Message advice) {
        return get(name, value).orElseThrow(() -> Reason.MISSING.at(name, "field.missing", "advice", advice));
    }

    /** A nested object, read as {@code {}} when it is left out. */
    public <T> T object(String name, Form<T> form) {
        return get(name, form).orElseGet(() -> form.read(prefix + name, Json.object()));
    }

    /** Refuses a field that the others leave no place for. */
    public void forbid(String name, String key, Object... namesAndValues) {
        if (has(name)) {
            faults.add(new Fault(prefix + name, Reason.CONFLICT, Message.of(key, namesAndValues)));
        }
    }

    <T> T readWith(List<String> names, Function<Fields, T> reader) {
        json.properties().stream()
                .map(Map.Entry::getKey)
                .filter(name -> !names.contains(name))
                .limit(10)
                .forEach(name -> faults.add(new Fault(
                        prefix + Typed.excerpt(name),
                        Reason.UNKNOWN_FIELD,
                        Message.of("field.unknown", "fields", tell(names)))));
        try {
            T value = reader.apply(this);
            if (faults.isEmpty()) {
                return value;
            }
        } catch (Refusal refusal) {
            if (refusal.code() != ErrorCode.INVALID_REQUEST) {
                throw refusal;
            }
            // After a faulty field, what the reader makes of the rest is only an echo of that fault.
            if (faults.isEmpty()) {
                refusal.faults()
                        .forEach(fault ->
                                faults.add(new Fault(prefix + fault.field(), fault.reason(), fault.message())));
            }
        }
        throw Refusal.invalid(faults);
    }

    static Message tell(List<String> names) {
        return names.isEmpty() ? Message.of("field.no-fields") : Message.of("field.these-fields", "names", names);
    }
}
