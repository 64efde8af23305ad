package cubilete.platform.limits;

import cubilete.error.ErrorCode;
import org.jspecify.annotations.Nullable;

/** One request's claim on its client's allowance and on memory. An attempt that is made again pays only for what is more. */
public final class RequestBudget implements Budget, AutoCloseable {

    /** What a request stores beyond this is bulk. It has its own allowance, so that running out of that stops no move. */
    private static final long ORDINARY_DATA = 64 * 1024;

    /** What one timeout may store for nothing: whoever seated the player has paid for it. */
    private static final long PREPAID_DATA = 8 * 1024;

    private final String client;
    private final @Nullable Allowance allowance;
    private final MemoryPool memory;
    private final SharedPool.Lease lease;
    private final long bulkFrom;
    private final boolean mayCreate;
    private long dataPaid;
    private boolean listingPaid;

    /** An allowance with no client is that of the clocks. */
    RequestBudget(String client, @Nullable Allowance allowance, MemoryPool memory, boolean mayCreate) {
        this.mayCreate = mayCreate;
        this.client = client;
        this.allowance = allowance;
        this.memory = memory;
        lease = memory.lease(client);
        bulkFrom = client.isEmpty() ? PREPAID_DATA : ORDINARY_DATA;
        dataPaid = client.isEmpty() ? PREPAID_DATA : 0;
    }

    @Override
    public void spend(int requests) {
        if (allowance != null && !client.isEmpty()) {
            allowance.spendRequests(requests);
        }
    }

    @Override
    public String client() {
        return client;
    }

    @Override
    public void hold(long bytes) {
        memory.grow(lease, bytes);
    }

    @Override
    public void payForData(long bytes) {
        if (allowance == null || bytes <= dataPaid) {
            return;
        }
        if (bytes <= bulkFrom) {
            allowance.spendData(bytes - dataPaid);
        } else {
            if (dataPaid <= bulkFrom) {
                allowance.requireCredit();
            }
            allowance.spendBulk(bytes - dataPaid);
        }
        dataPaid = bytes;
    }

    @Override
    public Budget onCredit() {
        return new Budget() {
            @Override
            public void spend(int requests) {}

            @Override
            public void hold(long bytes) {
                lease.growTo(bytes, Long.MAX_VALUE, Long.MAX_VALUE);
            }

            @Override
            public void payForData(long bytes) {
                if (allowance != null && bytes > dataPaid) {
                    // Only bulk work that was let in owes the bulk allowance, whose debts stop no ordinary request.
                    if (dataPaid > bulkFrom || client.isEmpty()) {
                        allowance.spendBulk(bytes - dataPaid);
                    } else {
                        allowance.oweData(bytes - dataPaid);
                    }
                    dataPaid = bytes;
                }
            }
        };
    }

    @Override
    public void payForListing() {
        if (allowance != null && !listingPaid) {
            allowance.spendListing();
            listingPaid = true;
        }
    }

    @Override
    public void requireCreator() {
        if (!mayCreate) {
            throw ErrorCode.API_KEY_REQUIRED.because("limit.api-key-needed");
        }
    }

    @Override
    public void close() {
        lease.close();
    }
}
