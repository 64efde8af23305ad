package cubilete.game.store;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postgresql.ds.PGSimpleDataSource;

class OlderReplicasTest {

    private final DatabaseCredentials database = TestDatabase.create();
    private OlderReplicas older;

    @BeforeEach
    void connect() {
        TestDatabase.execute(database, "create table games ()");
        var source = new PGSimpleDataSource();
        source.setUser(database.username());
        source.setPassword(database.password());
        source.setURL(database.url());
        older = new OlderReplicas(source);
    }

    @Test
    void aNewDatabaseNeedsOneLookWhoeverServesAnother() throws SQLException {
        assertThat(older.mayBeServing()).isTrue();
        try (var elsewhere = TestDatabase.create().connect()) {
            listen(elsewhere);
            older.lookFirst();
        }
        assertThat(older.mayBeServing()).isFalse();
    }

    @Test
    void oneWithGamesWaitsForAListenerThatMayBeReconnecting() throws SQLException {
        TestDatabase.execute(database, "insert into games default values");
        older.lookFirst();
        expectWholeWait();
    }

    @Test
    void aListenerThatComesBackIsNoticedAtOnceAndWaitedForAgain() throws SQLException {
        older.lookFirst();
        try (var connection = database.connect()) {
            listen(connection);
            older.look();
            assertThat(older.mayBeServing()).isTrue();
            // A closed connection would linger in the view for a moment.
            connection.setClientInfo("ApplicationName", "gone");
            expectWholeWait();
        }
    }

    private void expectWholeWait() throws SQLException {
        for (int look = 0; look < OlderReplicas.PATIENCE; look++) {
            assertThat(older.mayBeServing()).isTrue();
            older.look();
        }
        assertThat(older.mayBeServing()).isFalse();
    }

    private static void listen(Connection connection) throws SQLException {
        connection.setClientInfo("ApplicationName", "cubilete-listener");
    }
}
