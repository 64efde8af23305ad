package cubilete.platform.db;

import io.quarkus.hibernate.orm.PersistenceUnitExtension;
import jakarta.enterprise.inject.Default;
import jakarta.inject.Singleton;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.stream.Stream;
import org.hibernate.Interceptor;
import org.hibernate.type.Type;

/** Adds up the rows that each transaction persists, so that its caller can be charged for them. */
@Singleton
@Default
@PersistenceUnitExtension
public class StoredBytes implements Interceptor {

    /** A row's header, its ids and numbers, and its entries in the indexes. */
    private static final long PER_ROW = 280;

    private final TransactionSynchronizationRegistry transaction;

    StoredBytes(TransactionSynchronizationRegistry transaction) {
        this.transaction = transaction;
    }

    /** In the present transaction. */
    public long soFar() {
        return transaction.getResource(StoredBytes.class) instanceof Long bytes ? bytes : 0;
    }

    @Override
    public boolean onPersist(Object entity, Object id, Object[] state, String[] names, Type[] types) {
        long texts = Stream.of(state)
                .mapToLong(value -> value instanceof String text ? text.length() : 0)
                .sum();
        transaction.putResource(StoredBytes.class, soFar() + PER_ROW + texts);
        return false;
    }

    /** For rows that SQL inserts, which this cannot see. */
    public void addRows(int count) {
        transaction.putResource(StoredBytes.class, soFar() + count * PER_ROW);
    }
}
