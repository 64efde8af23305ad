package cubilete.webhook;

import cubilete.text.Message;

/** Why a delivery failed. It holds nothing of the receiver's answer but its {@code status}, which is 0 without one. */
public record Failure(Cause cause, int status) {

    /** Stored as their words. */
    public enum Cause {
        NOT_ALLOWED,
        UNREACHABLE,
        TIMEOUT,
        REFUSED
    }

    public static Failure of(Cause cause) {
        return new Failure(cause, 0);
    }

    /** By 410 a receiver asks for no more. */
    public boolean isFinal() {
        return status == 410;
    }

    public Message sentence() {
        return switch (cause) {
            case NOT_ALLOWED -> Message.of("webhook.failure.not-allowed");
            case UNREACHABLE -> Message.of("webhook.failure.unreachable");
            case TIMEOUT -> Message.of("webhook.failure.timeout");
            case REFUSED -> Message.of("webhook.failure.refused", "status", status);
        };
    }
}
