package cubilete.error;

import cubilete.text.Language;
import cubilete.text.Message;
import java.util.List;

/** The answer to a request that cannot be granted. Nothing has changed when one is thrown. */
public final class Refusal extends RuntimeException {

    private static final long serialVersionUID = 1;

    /**
     * What is wrong with one field.
     *
     * @param subject what a sentence calls the field; the message follows it
     */
    public record Fault(String field, Object subject, Reason reason, Message message) {
        public Fault(String field, Reason reason, Message message) {
            this(field, field, reason, message);
        }

        public Message sentence() {
            return Message.of("field.fault", "field", subject, "message", message);
        }
    }

    private final ErrorCode code;
    private final transient Message detail;
    private final transient List<Fault> faults;

    private final long retrySeconds;

    Refusal(ErrorCode code, Message detail, List<Fault> faults) {
        this(code, detail, faults, 1);
    }

    private Refusal(ErrorCode code, Message detail, List<Fault> faults, long retrySeconds) {
        super(null, null, false, false);
        this.retrySeconds = retrySeconds;
        this.code = code;
        this.detail = detail;
        this.faults = List.copyOf(faults);
    }

    /** For one faulty field, {@link Reason#at} is shorter. */
    public static Refusal invalid(List<Fault> faults) {
        var sentences = faults.stream().map(Fault::sentence).toList();
        return new Refusal(ErrorCode.INVALID_REQUEST, Message.of("join.words", "parts", sentences), faults);
    }

    /** The same, for a limit that a second's wait would not get past. */
    public Refusal retryAfter(long seconds) {
        return new Refusal(code, detail, faults, seconds);
    }

    public long retrySeconds() {
        return retrySeconds;
    }

    public ErrorCode code() {
        return code;
    }

    public Message detail() {
        return detail;
    }

    public List<Fault> faults() {
        return faults;
    }

    /** For a log or a test. A client gets the {@link #detail} in its own language. */
    @Override
    public String getMessage() {
        return Language.ENGLISH.say(detail);
    }
}
