package cubilete;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.Watch;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged service with no database URL, and what may stand in its way. */
class StartupIT {

    @TempDir
    Path folder;

    private Replica launch() {
        return Replica.launch(
                Map.of("CUBILETE_DATA_DIR", folder.resolve("my games").toString()));
    }

    private static void assertOneLine(Replica replica, String... words) {
        assertThat(replica.awaitExit()).isEqualTo(1);
        assertThat(replica.log().lines().filter(line -> !line.startsWith("WARNING:")))
                .singleElement()
                .asString()
                .contains(words);
    }

    @Test
    void gamesAndClocksSurviveAKillAndARestart() throws IOException {
        String game;
        String before;
        String clocked;
        try (var first = launch().awaitReady()) {
            await().until(() -> first.log().contains("Open http://localhost:" + first.port()));
            assertOneLine(launch(), "in use", "CUBILETE_DATA_DIR");
            game = first.api().create("generala", "{'players': ['Sara', 'Juan']}");
            first.api().post(game + "/roll").expect(200);
            before = first.api().get(game).text();
            clocked = first.api().create("oca", "{'players': ['Sara', 'Juan'], 'turnSeconds': 5}");
            first.kill();
        }
        try (var second = launch().awaitReady();
                var watch = new Watch(second.url() + clocked + "/stream")) {
            assertThat(second.api().get(game).text()).isEqualTo(before);
            assertThat(watch.awaitEvents(5).events().get(4).get("type").asText())
                    .isEqualTo("timedOut");
            assertDurableAndPrivate(folder.resolve("my games"));
            second.api().post(game + "/score", "{'box': 'ones'}").expect(200);
        }
        assertThat(folder.resolve("my games/data/postmaster.pid")).doesNotExist();
        try (var third = launch().awaitReady()) {
            assertThat(third.api().get(game).at("/players/0/scores")).contains("ones");
        }
    }

    private static void assertDurableAndPrivate(Path home) throws IOException {
        var url = "jdbc:postgresql://127.0.0.1:"
                + Files.readAllLines(home.resolve("data/postmaster.pid")).get(3) + "/postgres";
        var login = new DatabaseCredentials(url, "postgres", Files.readString(home.resolve("password")));
        assertThat(
                        TestDatabase.execute(
                                login,
                                "select current_setting(name) from unnest(array['fsync', 'synchronous_commit', 'listen_addresses', 'unix_socket_directories']) name"))
                .containsExactly("on", "on", "127.0.0.1", "");
        assertThatThrownBy(() -> new DatabaseCredentials(url, "postgres", "guess").connect())
                .hasMessageContaining("password");
        if (home.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home)))
                    .isEqualTo("rwx------");
        }
    }

    @Test
    void aFolderOfAnotherPostgreSqlTakesOneLine() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("my games/data")).resolve("PG_VERSION"), "16\n");
        assertOneLine(launch(), "PostgreSQL 16", "PostgreSQL 18", "pg_dump", "CUBILETE_DATA_DIR");
    }

    @Test
    void aDirectUrlThatLeadsNowhereTakesOneLine() throws IOException {
        var environment = Replica.environment(TestDatabase.create());
        environment.put("CUBILETE_DIRECT_JDBC_URL", "jdbc:postgresql://127.0.0.1:" + Replica.freePort() + "/games");
        assertOneLine(Replica.launch(environment), "cannot reach the database of CUBILETE_DIRECT_JDBC_URL");
    }

    @Test
    void citusWithoutItsExtensionTakesOneLine() {
        var environment = Replica.environment(TestDatabase.createPlain());
        environment.put("CUBILETE_CITUS", "true");
        assertOneLine(Replica.launch(environment), "Citus");
    }

    @Test
    void aBusyPortTakesOneLine() throws IOException {
        try (var busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            var port = String.valueOf(busy.getLocalPort());
            assertOneLine(
                    Replica.launch(Map.of("QUARKUS_HTTP_PORT", port, "CUBILETE_DATA_DIR", folder.toString())),
                    port,
                    "QUARKUS_HTTP_PORT");
        }
    }

    @Test
    void aBadSettingTakesOneLineAndLeavesTheDatabaseAsItWas() {
        var database = TestDatabase.create();
        TestDatabase.execute(database, "create table someone_elses (id integer)");
        var environment = Replica.environment(database);
        environment.put("CUBILETE_RETENTION", "0");
        var replica = Replica.launch(environment);
        assertThat(replica.awaitExit()).isEqualTo(1);
        assertThat(replica.log()).contains("Cubilete cannot start: CUBILETE_RETENTION must be");
        assertThat(TestDatabase.execute(database, "select tablename from pg_tables where schemaname = current_schema"))
                .containsExactly("someone_elses");
    }

    @Test
    void anUnreachableDatabaseTakesOneLineWithNoPassword() throws IOException {
        var address = "127.0.0.1:" + Replica.freePort();
        var replica = Replica.launch(
                Map.of("QUARKUS_DATASOURCE_JDBC_URL", "jdbc:postgresql://" + address + "/games?password=hunter2"));
        assertOneLine(replica, "cannot reach the database", address);
        assertThat(replica.log()).doesNotContain("hunter2");
    }
}
