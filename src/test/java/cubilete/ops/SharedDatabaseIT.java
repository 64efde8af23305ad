package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Replica;
import cubilete.testing.StoredGames;
import cubilete.testing.TestCitus;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A database that was made for something else: in LATIN1, with another application's migrations, and named under a profile. */
class SharedDatabaseIT {

    private static DatabaseCredentials database;
    private static Replica replica;

    @TempDir
    static Path folder;

    @BeforeAll
    static void start() {
        database = TestDatabase.create("encoding 'LATIN1' locale 'C' template template0");
        TestDatabase.execute(database, """
                create table flyway_schema_history (
                    installed_rank integer primary key, version text, description text, type text, script text, checksum integer,
                    installed_by text, installed_on timestamp default now(), execution_time integer, success boolean);
                insert into flyway_schema_history values (1, '1', 'orders', 'SQL', 'V1__orders.sql', 1, 'shop', now(), 1, true)""");
        if (TestCitus.isOn()) {
            // In binary, Citus takes a worker's text to be in the client's encoding.
            TestDatabase.execute(database, """
                    do $$ begin execute format('alter database %I set citus.enable_binary_protocol = off', current_database()); end $$""");
        }
        var environment = Replica.environment(database);
        var url = environment.remove("QUARKUS_DATASOURCE_JDBC_URL");
        environment.put("CUBILETE_DATA_DIR", folder.resolve("own").toString());
        replica = Replica.launch(
                        environment, List.of("-XX:TieredStopAtLevel=1", "-D%prod.quarkus.datasource.jdbc.url=" + url))
                .awaitReady();
    }

    @AfterAll
    static void stop() {
        replica.close();
        assertThat(replica.log()).doesNotContain("ERROR");
    }

    @Test
    void itIsTheOneThatIsUsedAndTheOtherApplicationsHistoryIsLeftAlone() {
        var id = replica.api().post("/oca").at("/id");
        assertThat(TestDatabase.execute(database, "select id from games")).contains(id);
        assertThat(folder.resolve("own")).doesNotExist();
        assertThat(TestDatabase.execute(database, "select script from flyway_schema_history"))
                .containsExactly("V1__orders.sql");
    }

    @Test
    void aSchemaThatIsGivenAsASettingOfTheDriverIsTheOneThatIsMigrated() {
        var other = TestDatabase.create();
        TestDatabase.execute(other, "create schema ours");
        var options = List.of(
                "-XX:TieredStopAtLevel=1", "-Dquarkus.datasource.jdbc.additional-jdbc-properties.currentSchema=ours");
        try (var second = Replica.launch(Replica.environment(other), options).awaitReady()) {
            var id = second.api().post("/oca").expect(201).at("/id");
            assertThat(TestDatabase.execute(other, "select id from ours.games")).containsExactly(id);
        }
    }

    @Test
    void onlyANameThatItCannotHoldIsRefused() {
        var api = replica.api();
        assertThat(replica.log()).contains("encoding is LATIN1");
        api.post("/oca", "{'players': ['José', 'Łukasz']}")
                .refused(400, "invalid-request", "\"Łukasz\"", "not UTF8", "character Ł");
        Together.run(12, each -> {
            var game = api.create("oca", "{'players': ['José']}");
            for (int round = 0; round < 10; round++) {
                if (each % 3 == 0) {
                    api.post(game + "/players", "{'name': 'Łukasz'}").refused(400, "invalid-request", "\"Łukasz\"");
                } else {
                    api.post(game + "/move", "{'dice': [1, 1]}").expect(200);
                }
            }
            return game;
        });
        assertThat(StoredGames.audit(database).toString()).contains("José");
    }
}
