package cubilete.platform.limits;

/** What one request may use. Each method throws a refusal if that much is not left. */
@FunctionalInterface
public interface Budget {

    Budget UNLIMITED = requests -> {};

    /** Heavy work counts as many requests. */
    void spend(int requests);

    /** Whose share of each pool the request takes; empty where there are no shares. */
    default String client() {
        return "";
    }

    /** Makes sure of this much memory in all, until the request ends. */
    default void hold(long bytes) {}

    /** Pays for this much data in all: stored, or read back in bulk. */
    default void payForData(long bytes) {}

    /** The same budget for what can no longer be refused. What it lacks becomes a debt, which later requests wait out. */
    default Budget onCredit() {
        return this;
    }

    /** Pays for a place on the public list. */
    default void payForListing() {}

    /** Refuses a caller who may not create a club, or a game outside one. */
    default void requireCreator() {}
}
