package cubilete;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.embedded.EmbeddedDatabase;
import cubilete.testing.Programs;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.Watch;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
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
                                "select current_setting(name) from unnest(array['server_encoding', 'fsync', 'synchronous_commit', 'listen_addresses', 'unix_socket_directories']) name"))
                .containsExactly("UTF8", "on", "on", "127.0.0.1", "");
        assertThatThrownBy(() -> new DatabaseCredentials(url, "postgres", "guess").connect())
                .hasMessageContaining("password");
        if (home.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home)))
                    .isEqualTo("rwx------");
        }
    }

    @Test
    void aHomeWithAnAccentInALegacyCodePageHoldsAnyName() throws IOException, InterruptedException {
        var locale = "es_AR.ISO-8859-1";
        Programs.finish(new ProcessBuilder(
                Programs.require("localedef").toString(), "-i", "es_AR", "-f", "ISO-8859-1", folder + "/" + locale));
        // From a file, these bytes reach it whatever this JVM's own encoding.
        var home = Files.writeString(folder.resolve("options"), "-Duser.home=" + folder + "/José", ISO_8859_1);
        var options = List.of("-XX:TieredStopAtLevel=1", "@" + home);
        var environment = Map.of("LOCPATH", folder.toString(), "LC_ALL", locale);

        String game;
        try (var first = Replica.launch(environment, options).awaitReady()) {
            game = first.api().create("oca", "{'players': ['Ñandú 🎲']}");
            assertThat(first.log()).doesNotContain("WARN");
            first.kill();
        }
        try (var second = Replica.launch(environment, options).awaitReady();
                var files = Files.list(folder)) {
            assertThat(second.api().get(game).at("/players/0/name")).isEqualTo("Ñandú 🎲");
            assertThat(files).anyMatch(file -> file.toUri().toString().endsWith("/Jos%E9/"));
        }
    }

    @Test
    void aServerThatWillNotStartTakesOneLineWithItsReason() throws IOException {
        EmbeddedDatabase.start(folder.resolve("my games")).close();
        Files.delete(folder.resolve("my games/data/pg_hba.conf"));
        assertOneLine(launch(), "could not load", "pg_hba.conf", "postgres.log");
    }

    @Test
    void aDatabaseThatCannotBeMadeTakesOneLineWithItsReason() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("my games/data")).resolve("notes.txt"), "mine");
        assertOneLine(launch(), "is not empty", "postgres.log");
        assertThat(folder.resolve("my games/data/notes.txt")).hasContent("mine");
    }

    @Test
    void aTimeZoneWhoseNameTheServerLacksIsNoObstacle() {
        // Java's oldest name for Buenos Aires, which no PostgreSQL has.
        var options = List.of("-XX:TieredStopAtLevel=1", "-Duser.timezone=AGT");
        try (var replica = Replica.launch(Replica.environment(TestDatabase.create()), options)
                .awaitReady()) {
            replica.api().post("/oca").expect(201);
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
    void aUrlInAFileOfSettingsIsNotPassedOverForItsOwnDatabase() throws IOException {
        var settings = Files.writeString(
                folder.resolve("my.properties"),
                "quarkus.datasource.jdbc.url=jdbc:postgresql://127.0.0.1:" + Replica.freePort() + "/games");
        var environment =
                Map.of("QUARKUS_CONFIG_LOCATIONS", settings.toUri().toString(), "CUBILETE_DATA_DIR", folder.toString());
        assertOneLine(Replica.launch(environment), "cannot reach the database");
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
