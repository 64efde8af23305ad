package cubilete.game.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.TestCitus;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;

@QuarkusTest
class GameWriterTest {

    private static final String WAITING_FOR_THIS_SESSION = TestCitus.isOn()
            ? "select from citus_internal_global_blocked_processes() where blocking_global_pid = citus_backend_gpid()"
            : "select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))";

    @Inject
    DataSource database;

    /** An event that is there before its move is a fault of ours. Waiting or retrying would not mend it. */
    @Test
    void aBrokenLogIsNeitherALostRaceNorAnOutage() throws SQLException {
        var api = Api.local();
        var game = api.create("generala", "{}");
        try (var connection = database.getConnection();
                var statement = connection.createStatement()) {
            statement.execute("insert into events values ('" + api.get(game).at("/id") + "', 4, 4, '{}')");
        }
        new Exchange(RestAssured.post(game + "/roll")).refused(500, "internal-error");
        api.delete(game).expect(204);
    }

    @Test
    void aLargeSaveHoldsUpNoOrdinaryMove() throws SQLException {
        var api = Api.local();
        var large = api.create("oca", "{'players': ['Sara'], 'rules': {'preset': 'basic'}}");
        var blocker = "insert into events values ('" + api.get(large).at("/id") + "', 900, 4, '{}')";
        whileBlocked(blocker, () -> api.commands(large, "move Sara 2, 2\n".repeat(500)))
                .expect(200);
    }

    @Test
    void aRepeatOfACreationThatAFrozenReplicaHoldsHoldsUpNobodyElse() throws SQLException {
        var keyed = Api.local().with("Idempotency-Key", UUID.randomUUID().toString());
        var first = keyed.post("/oca");
        String keyHash;
        try (var connection = database.getConnection();
                var row = connection
                        .createStatement()
                        .executeQuery("select key_hash from replies where subject_id = '" + first.at("/id") + "'")) {
            row.next();
            keyHash = row.getString(1);
        }
        Api.local().delete(first.header("Location")).expect(204);
        var blocker = "update creation_keys set game_id = game_id where key_hash = '" + keyHash + "'";
        whileBlocked(blocker, () -> keyed.post("/oca")).expect(201);
    }

    @Test
    void aConnectionToTheServerItselfNamesItsStatements() throws SQLException {
        try (var connection = database.getConnection()) {
            assertThat(connection.unwrap(PGConnection.class).getPrepareThreshold())
                    .isPositive();
        }
    }

    /** Keeps a request waiting on a row that is not committed, and plays another game meanwhile. */
    private Exchange whileBlocked(String insert, Supplier<Exchange> request) throws SQLException {
        var api = Api.local();
        try (var frozen = database.getConnection();
                var statement = frozen.createStatement()) {
            frozen.setAutoCommit(false);
            statement.execute(insert);
            var blocked = CompletableFuture.supplyAsync(request);
            await().pollInSameThread()
                    .pollInterval(Duration.ofMillis(3))
                    .until(() ->
                            statement.executeQuery(WAITING_FOR_THIS_SESSION).next());
            var other = api.create("generala", "{}");
            IntStream.range(0, 3).forEach(each -> api.post(other + "/roll").expect(200));
            assertThat(blocked).isNotDone();
            frozen.rollback();
            return blocked.join();
        }
    }
}
