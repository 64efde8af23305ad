package cubilete.platform.db;

import java.sql.Connection;
import java.sql.SQLException;
import org.postgresql.PGConnection;

/** What is at the other end of a connection. */
public final class Sessions {

    private Sessions() {}

    /** A pooler gives each client a made-up process id, since the server behind it changes. */
    public static boolean isPooled(Connection connection) throws SQLException {
        return !ask(connection, "select pg_backend_pid()")
                .equals(String.valueOf(connection.unwrap(PGConnection.class).getBackendPID()));
    }

    /** True on a standby too. */
    public static boolean isReadOnly(Connection connection) throws SQLException {
        return ask(connection, "show transaction_read_only").equals("on");
    }

    public static String encoding(Connection connection) throws SQLException {
        return ask(connection, "show server_encoding");
    }

    public static boolean holds(Connection connection, String question) throws SQLException {
        return ask(connection, question).equals("t");
    }

    private static String ask(Connection connection, String query) throws SQLException {
        try (var statement = connection.createStatement();
                var row = statement.executeQuery(query)) {
            row.next();
            return row.getString(1);
        }
    }
}
