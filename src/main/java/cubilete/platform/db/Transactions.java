package cubilete.platform.db;

import jakarta.inject.Singleton;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import jakarta.transaction.Transactional;
import java.util.function.Supplier;

/** For what {@link Transactional} on a method cannot say. */
@Singleton
public class Transactions {

    private final TransactionSynchronizationRegistry registry;

    Transactions(TransactionSynchronizationRegistry registry) {
        this.registry = registry;
    }

    public boolean isOpen() {
        return registry.getTransactionStatus() != Status.STATUS_NO_TRANSACTION;
    }

    @Transactional
    public <T> T call(Supplier<T> work) {
        return work.get();
    }

    /** At once if no transaction is open, and never if it is rolled back. */
    public void afterCommit(Runnable action) {
        if (!isOpen()) {
            action.run();
            return;
        }
        registry.registerInterposedSynchronization(new Synchronization() {
            @Override
            public void beforeCompletion() {}

            @Override
            public void afterCompletion(int status) {
                if (status == Status.STATUS_COMMITTED) {
                    action.run();
                }
            }
        });
    }
}
