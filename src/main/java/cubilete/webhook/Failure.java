package cubilete.webhook;

import cubilete.text.Message;
import java.time.Duration;

/**
 * Why a delivery failed.
 *
 * @param status all that is shown of the receiver's answer; 0 without one
 * @param retryAfter how long the receiver asked to be left alone
 */
public record Failure(Cause cause, int status, Duration retryAfter) {

    /** Stored as their words. */
    public enum Cause {
        NOT_ALLOWED,
        UNREACHABLE,
        UNTRUSTED,
        TIMEOUT,
        REFUSED
    }

    public static Failure of(Cause cause) {
        return new Failure(cause, 0, Duration.ZERO);
    }

    /** By 410 a receiver asks for no more. */
    public boolean isFinal() {
        return status == 410;
    }

    public Message sentence() {
        return switch (cause) {
            case NOT_ALLOWED -> Message.of("webhook.failure.not-allowed");
            case UNREACHABLE -> Message.of("webhook.failure.unreachable");
            case UNTRUSTED -> Message.of("webhook.failure.untrusted");
            case TIMEOUT -> Message.of("webhook.failure.timeout");
            case REFUSED -> Message.of("webhook.failure.refused", "status", status);
        };
    }
}
