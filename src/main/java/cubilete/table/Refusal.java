package cubilete.table;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** The answer to a request that cannot be granted. Nothing has changed when one is thrown. */
public final class Refusal extends RuntimeException {

    private static final long serialVersionUID = 1;

    /** What is wrong with one field; the message follows the field's name in a sentence. */
    public record Fault(String field, String message) {}

    private final Code code;
    private final String detail;
    private final transient List<Fault> faults;

    Refusal(Code code, String detail, List<Fault> faults) {
        super(detail, null, false, false);
        this.code = code;
        this.detail = detail;
        this.faults = List.copyOf(faults);
    }

    public static Refusal invalid(String field, String message) {
        return invalid(List.of(new Fault(field, message)));
    }

    public static Refusal invalid(List<Fault> faults) {
        var detail = faults.stream()
                .map(fault -> fault.field() + " " + fault.message() + ".")
                .collect(joining(" "));
        return new Refusal(Code.INVALID_REQUEST, detail, faults);
    }

    public Code code() {
        return code;
    }

    public String detail() {
        return detail;
    }

    public List<Fault> faults() {
        return faults;
    }
}
