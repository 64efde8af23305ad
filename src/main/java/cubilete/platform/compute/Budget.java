package cubilete.platform.compute;

/** A caller's allowance of requests, which heavy work draws on too. */
@FunctionalInterface
public interface Budget {

    Budget UNLIMITED = requests -> {};

    /** Throws a refusal if that much is not left. */
    void spend(int requests);
}
