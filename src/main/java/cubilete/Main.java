package cubilete;

import cubilete.platform.CubileteConfig;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.embedded.EmbeddedDatabase;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
import io.quarkus.runtime.configuration.ConfigUtils;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.TimeZone;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;

/** Checks the port and finds a database before Quarkus starts, so that what stands in the way takes one line to say. */
@QuarkusMain
public final class Main {

    private static final int OTHER_CONNECTIONS = 4_000;
    private static final CountDownLatch STOPPED = new CountDownLatch(1);

    private static final class Obstacle extends Exception {
        private static final long serialVersionUID = 1;

        Obstacle(String message) {
            super(message);
        }
    }

    private Main() {}

    public static void main(String... args) {
        // The driver tells the server this zone, and is refused if the server lacks its name, as many lack the old
        // ones.
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneOffset.UTC));
        try {
            // Quarkus' own sources and profile: a URL in a file, or under %prod, must count too.
            var config = ConfigUtils.emptyConfigBuilder().addDiscoveredSources().build();
            checkPort(config);
            limitConnections(config);
            var login = DatabaseCredentials.from(config);
            if (login.isPresent()) {
                checkDatabase(login.get(), "QUARKUS_DATASOURCE_JDBC_URL");
                System.setProperty("cubilete.target-server-type", login.get().targetServerType());
            } else {
                startOwnDatabase(config);
            }
            var direct = DatabaseCredentials.direct(config);
            if (direct.isPresent()) {
                checkDatabase(direct.get(), "CUBILETE_DIRECT_JDBC_URL");
            }
        } catch (Obstacle obstacle) {
            exit(1, obstacle);
        }
        Quarkus.run(null, Main::exit, args);
    }

    private static void exit(int status, @Nullable Throwable failure) {
        if (failure != null) {
            var cause = failure;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            var message = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
            System.err.println("Cubilete cannot start: " + message.replaceAll("\\s+", " "));
        }
        STOPPED.countDown();
        System.exit(status);
    }

    private static void checkPort(Config config) throws Obstacle {
        var host = config.getValue("quarkus.http.host", String.class);
        var port = config.getOptionalValue("quarkus.http.port", String.class).orElse("8080");
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(host, Integer.parseInt(port)));
        } catch (IOException | IllegalArgumentException e) {
            throw new Obstacle("it cannot listen on port " + port + " of " + host + " (" + e.getMessage()
                    + "). Free the port, or set QUARKUS_HTTP_PORT to another.");
        }
    }

    /** Even a connection that never finishes a request takes memory. The limit has to follow that on streams. */
    private static void limitConnections(Config config) {
        var setting = "quarkus.http.limits.max-connections";
        if (config.getOptionalValue(setting, String.class).isEmpty()) {
            var streams = config.getOptionalValue("cubilete.max-streams", String.class)
                    .filter(number -> number.matches("\\d{1,9}"));
            System.setProperty(
                    setting,
                    String.valueOf(Integer.parseInt(streams.orElse(CubileteConfig.MAX_STREAMS)) + OTHER_CONNECTIONS));
        }
    }

    private static void checkDatabase(DatabaseCredentials login, String setting) throws Obstacle {
        try {
            login.connect().close();
        } catch (SQLException e) {
            throw new Obstacle("it cannot reach the database of " + setting + ": "
                    + String.valueOf(e.getMessage()).replace(login.url(), "(as given)"));
        }
    }

    private static void startOwnDatabase(Config config) throws Obstacle {
        if (DatabaseCredentials.direct(config).isPresent()) {
            throw new Obstacle("CUBILETE_DIRECT_JDBC_URL is set without QUARKUS_DATASOURCE_JDBC_URL. Set that too.");
        }
        if (!EmbeddedDatabase.isBundled()) {
            throw new Obstacle("this build has no database of its own. Set QUARKUS_DATASOURCE_JDBC_URL,"
                    + " QUARKUS_DATASOURCE_USERNAME and QUARKUS_DATASOURCE_PASSWORD.");
        }
        var folder = config.getOptionalValue("cubilete.data-dir", String.class)
                .orElse("~/.cubilete")
                .replaceFirst("^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home")));
        try {
            var database = EmbeddedDatabase.start(Path.of(folder));
            database.login().asSettings().forEach(System::setProperty);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> closeLast(database)));
        } catch (FileSystemException e) {
            throw new Obstacle("it cannot write in the data folder " + folder + ". Set CUBILETE_DATA_DIR to another.");
        } catch (IOException | IllegalStateException | InvalidPathException e) {
            throw new Obstacle("the data folder " + folder + " cannot be opened: " + e.getMessage() + ".");
        }
    }

    /** Requests under way still need the database. */
    private static void closeLast(EmbeddedDatabase database) {
        try (database) {
            STOPPED.await(30, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
