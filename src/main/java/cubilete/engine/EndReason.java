package cubilete.engine;

public enum EndReason {
    COMPLETED,
    SERVED_GENERALA,
    RESIGNATION,
    ALL_TRAPPED,
    EVENT_LIMIT
}
