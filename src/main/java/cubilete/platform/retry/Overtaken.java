package cubilete.platform.retry;

import cubilete.error.ErrorCode;
import cubilete.platform.db.DatabaseErrors;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Another change came first, and this one has changed nothing. It can start again from what is stored now. */
public final class Overtaken extends RuntimeException {

    private static final long serialVersionUID = 1;
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration LONGEST_PAUSE = Duration.ofMillis(10);

    public Overtaken() {
        super(null, null, false, false);
    }

    /** Makes the attempt until it is neither overtaken nor kept waiting by a lock. It must be outside any transaction. */
    public static <T> T retry(Supplier<T> attempt) {
        long start = System.nanoTime();
        for (int lost = 0; System.nanoTime() - start < PATIENCE.toNanos(); lost++) {
            if (lost > 1) {
                // Whoever won may still be committing.
                LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(LONGEST_PAUSE.toNanos()));
            }
            try {
                return attempt.get();
            } catch (Exception e) {
                if (!(e instanceof Overtaken) && !DatabaseErrors.metLock(e)) {
                    throw e;
                }
            }
        }
        throw ErrorCode.UNAVAILABLE.because("service.contended");
    }
}
