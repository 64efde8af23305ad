package cubilete.testing;

import com.google.common.base.Suppliers;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.embedded.EmbeddedDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Empty databases for tests, all on one server: the one at {@code CUBILETE_TEST_DATABASE_URL}, a JDBC URL with the user
 * and password of a role that may create databases, or else an embedded one. {@link TestCitus} comes before both.
 */
public final class TestDatabase {

    /** Gives a row for each session of the database that waits for a lock, on whichever node. */
    public static final String LOCK_WAITS =
            "select pid from %s where wait_event_type = 'Lock' and datname = current_database()"
                    .formatted(TestCitus.isOn() ? "citus_stat_activity" : "pg_stat_activity");

    /** Started when first wanted, since the benchmark brings its own. */
    private static final Supplier<DatabaseCredentials> SERVER =
            Suppliers.memoize(() -> TestCitus.COORDINATOR.orElseGet(TestDatabase::server));

    private TestDatabase() {}

    public static DatabaseCredentials create() {
        return create("");
    }

    /** {@code options} are those of {@code create database}. */
    public static DatabaseCredentials create(String options) {
        var database = createPlain(options);
        if (TestCitus.isOn()) {
            TestCitus.extend(database);
        }
        return database;
    }

    /** Without the extension, even on a server that has Citus. */
    public static DatabaseCredentials createPlain() {
        return createPlain("");
    }

    /** What a service needs to use that database, in a map that may be added to. */
    public static Map<String, String> settings(DatabaseCredentials database) {
        var settings = new HashMap<>(database.asSettings());
        if (TestCitus.isExtended(database)) {
            settings.put("cubilete.citus", "true");
        }
        return settings;
    }

    private static DatabaseCredentials createPlain(String options) {
        var name = "test_" + UUID.randomUUID().toString().replace("-", "");
        var server = SERVER.get();
        execute(server, "create database " + name + " " + options);
        if (TestCitus.isOn()) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> TestCitus.drop(name)));
        }
        return new DatabaseCredentials(
                server.url().replaceFirst("(//[^/]+/)[^?]*", "$1" + name), server.username(), server.password());
    }

    /** Runs a statement, and returns the first column of whatever rows it gives. */
    public static List<String> execute(DatabaseCredentials database, String sql) {
        try (var connection = database.connect();
                var statement = connection.createStatement()) {
            var column = new ArrayList<String>();
            if (statement.execute(sql)) {
                var rows = statement.getResultSet();
                while (rows.next()) {
                    column.add(rows.getString(1));
                }
            }
            return column;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void delete(Path folder) {
        try (var files = Files.walk(folder)) {
            for (var file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static DatabaseCredentials server() {
        var url = System.getenv("CUBILETE_TEST_DATABASE_URL");
        if (url != null) {
            return new DatabaseCredentials(url, "", "");
        }
        try {
            // Not under target: as root, PostgreSQL cannot enter a checkout that belongs to another user.
            var folder = Files.createTempDirectory("cubilete-test");
            var database = EmbeddedDatabase.start(folder);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                database.close();
                delete(folder);
            }));
            return database.login();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
