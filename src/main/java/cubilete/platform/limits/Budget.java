package cubilete.platform.limits;

/** What one request may use. It asks before it works, and is charged for what it stores once that is stored. */
@FunctionalInterface
public interface Budget {

    Budget UNLIMITED = requests -> {};

    /** Heavy work counts as many requests. Refuses if so many are not left. */
    void spend(int requests);

    /** Whose share of each pool the request takes; empty where there are no shares. */
    default String client() {
        return "";
    }

    /** Whose turn in the background it takes, for the work that it leaves behind. */
    default int lane() {
        return 0;
    }

    /** Makes sure of this much memory in all, until the request ends, or refuses. */
    default void hold(long bytes) {}

    /** The same, for work that can no longer be refused. */
    default void holdAnyway(long bytes) {}

    /** Before about this much is stored, or read back in bulk. Refuses a client who is in debt. */
    default void allow(long bytes) {}

    /** Before bulk work whose size is not known yet. */
    default void allowBulk() {
        allow(Long.MAX_VALUE);
    }

    /** Afterwards, for what it came to. That may leave a debt, which later requests wait out. */
    default void charge(long bytes) {}
}
