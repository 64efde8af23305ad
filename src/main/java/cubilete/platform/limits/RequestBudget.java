package cubilete.platform.limits;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One piece of work's claim on an allowance and on memory. */
public final class RequestBudget implements Budget, AutoCloseable {

    /** Work that stores more is bulk. That has its own allowance, so that running out of it stops no move. */
    public static final long ORDINARY_DATA = 64 * 1024;

    /**
     * Whose work it is.
     *
     * @param allowance null if it has no limit over time
     * @param prepaid for background work, the bytes that it may store for nothing; all beyond them are bulk
     */
    record Payer(String client, int lane, @Nullable Allowance allowance, OptionalLong prepaid) {}

    private final Payer payer;
    private final MemoryPool memory;
    private final SharedPool.Lease lease;
    private boolean isAllowed;
    private boolean isBulk;
    private long prepaid;

    RequestBudget(Payer payer, MemoryPool memory) {
        this.payer = payer;
        this.memory = memory;
        lease = memory.lease(payer.client());
        prepaid = payer.prepaid().orElse(0);
    }

    @Override
    public void spend(int requests) {
        if (payer.allowance() != null && !isBackground()) {
            payer.allowance().spendRequests(requests);
        }
    }

    @Override
    public String client() {
        return payer.client();
    }

    @Override
    public int lane() {
        return payer.lane();
    }

    @Override
    public void hold(long bytes) {
        memory.grow(lease, bytes);
    }

    @Override
    public void holdAnyway(long bytes) {
        lease.growTo(bytes, Long.MAX_VALUE, Long.MAX_VALUE);
    }

    /** Each allowance is asked once: work that has begun is never stopped for its size, which would waste it. */
    @Override
    public void allow(long bytes) {
        if (payer.allowance() == null || isBulk) {
            return;
        }
        if (bytes > payer.prepaid().orElse(ORDINARY_DATA)) {
            payer.allowance().requireBulkCredit();
            isBulk = true;
        } else if (!isAllowed && !isBackground()) {
            payer.allowance().requireDataCredit();
            isAllowed = true;
        }
    }

    @Override
    public void charge(long bytes) {
        long owed = bytes - prepaid;
        prepaid = Math.max(0, -owed);
        if (payer.allowance() != null && owed > 0) {
            payer.allowance().charge(owed, isBulk || isBackground());
        }
    }

    /** Pays for a place on the public list. */
    public void payForListing() {
        if (payer.allowance() != null) {
            payer.allowance().spendListing();
        }
    }

    @Override
    public void close() {
        lease.close();
    }

    private boolean isBackground() {
        return payer.prepaid().isPresent();
    }
}
