package cubilete.platform.db;

import com.google.common.reflect.Reflection;
import java.lang.reflect.InvocationTargetException;
import java.sql.Connection;
import java.util.Set;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * Keeps Flyway within a transaction of ours. Left to itself it commits its history apart from the migrations, on a
 * second connection.
 */
final class OneTransaction {

    private static final Set<String> OURS_TO_CALL = Set.of("setAutoCommit", "commit", "close");

    private OneTransaction() {}

    /** Each connection that it gives is that one, but can neither commit nor be closed. */
    static DataSource on(Connection connection) {
        var lent = Reflection.newProxy(Connection.class, (proxy, method, arguments) -> {
            try {
                return OURS_TO_CALL.contains(method.getName()) ? null : method.invoke(connection, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
        return new PGSimpleDataSource() {
            @Override
            public Connection getConnection() {
                return lent;
            }
        };
    }
}
