package cubilete.platform.db;

import io.agroal.api.AgroalPoolInterceptor;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import org.eclipse.microprofile.config.Config;
import org.postgresql.PGConnection;

/**
 * Turns on named statements, which save planning, for each connection that proves to be the server's own. A pooler in
 * transaction mode would run one client's statement under another's name, so a connection starts with them off.
 */
@Singleton
class StatementNaming implements AgroalPoolInterceptor {

    /** The driver's default: a statement is named at its fifth use. */
    private static final int THRESHOLD = 5;

    private final boolean chosenByOperator;

    StatementNaming(Config config) {
        chosenByOperator = DatabaseCredentials.from(config).orElseThrow().url().contains("prepareThreshold=");
    }

    @Override
    public void onConnectionCreate(Connection connection) {
        try {
            if (!chosenByOperator && !Sessions.isPooled(connection)) {
                connection.unwrap(PGConnection.class).setPrepareThreshold(THRESHOLD);
            }
        } catch (SQLException e) {
            DatabaseErrors.report("A new connection", e);
        }
    }
}
