package cubilete.platform.db;

import io.agroal.api.configuration.supplier.AgroalDataSourceConfigurationSupplier;
import io.agroal.api.exceptionsorter.PostgreSQLExceptionSorter;
import io.quarkus.agroal.runtime.JdbcDriver;
import io.quarkus.arc.Unremovable;
import io.quarkus.jdbc.postgresql.runtime.PostgreSQLAgroalConnectionConfigurer;
import jakarta.annotation.Priority;
import jakarta.enterprise.inject.Alternative;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import org.postgresql.util.PSQLException;

/**
 * Tells the pool which errors mean that a connection is broken. Citus reports a dead worker as a failed connection, over
 * one that is sound. The pool would replace that each time, faster than it closes them, and so fill the coordinator.
 */
@Singleton
@Unremovable
@Alternative
@Priority(1)
@JdbcDriver("postgresql")
class BrokenConnections extends PostgreSQLAgroalConnectionConfigurer {

    private static final String CONNECTION_FAILURE = "08006";

    @Override
    public void setExceptionSorter(String kind, AgroalDataSourceConfigurationSupplier settings) {
        var usual = new PostgreSQLExceptionSorter();
        settings.connectionPoolConfiguration().exceptionSorter(error -> usual.isFatal(error) && !isOfAWorker(error));
    }

    /** The server could not have told of its own. */
    private static boolean isOfAWorker(SQLException error) {
        return CONNECTION_FAILURE.equals(error.getSQLState())
                && error instanceof PSQLException told
                && told.getServerErrorMessage() != null;
    }
}
