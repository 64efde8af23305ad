package cubilete.service;

import cubilete.table.Code;
import cubilete.work.Budget;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What a request says besides its route and body.
 *
 * @param token empty without one
 * @param acceptsVersion the request's {@code If-Match}
 */
public record Caller(
        String token, @Nullable RetryKey retryKey, IntPredicate acceptsVersion, boolean wantsText, Budget budget) {

    /** The service itself, acting for a clock. */
    static final Caller SERVICE = new Caller("", null, version -> true, false, Budget.UNLIMITED);

    void requireVersion(int version) {
        if (!acceptsVersion.test(version)) {
            throw Code.VERSION_MISMATCH.because(
                    "The game has moved on to version " + version + ". Read it again, then decide.");
        }
    }

    @Override
    public String toString() {
        return "Caller";
    }
}
