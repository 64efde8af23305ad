package cubilete.platform.embedded;

import cubilete.dice.Seed;
import cubilete.platform.db.DatabaseCredentials;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;

/** The service's own PostgreSQL. */
public final class EmbeddedDatabase implements AutoCloseable {

    /** Of the binaries that pom.xml names. */
    public static final String MAJOR_VERSION = "18";

    /** After a crash it first replays its log. */
    private static final String START_SECONDS = "600";

    private final FileChannel lock;
    private final Binaries binaries;
    private final Path data;
    private final DatabaseCredentials login;

    private EmbeddedDatabase(FileChannel lock, Path folder) throws IOException {
        this.lock = lock;
        data = folder.resolve("data");
        checkVersion(data);
        binaries = Binaries.unpack(folder.resolve("bin"), folder.resolve("postgres.log"));
        OrphanServer.stop(data, binaries);
        var password = password(folder.resolve("password"));
        if (Files.notExists(data.resolve("PG_VERSION"))) {
            create(folder.resolve("password"));
        }
        login = new DatabaseCredentials("jdbc:postgresql://127.0.0.1:" + launch() + "/postgres", "postgres", password);
        declareUtf8();
    }

    /** False in a build that leaves the binaries out, as the image does. */
    public static boolean isBundled() {
        return EmbeddedDatabase.class.getResource("/postgres-linux-x86_64.txz") != null;
    }

    public static EmbeddedDatabase start(Path home) throws IOException {
        var folder = prepare(home);
        var lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (lock.tryLock() == null) {
                throw new IOException("it is in use by another Cubilete. Stop that one, or set CUBILETE_DATA_DIR");
            }
            return new EmbeddedDatabase(lock, folder);
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    public DatabaseCredentials login() {
        return login;
    }

    @Override
    public void close() {
        try (lock) {
            binaries.run("pg_ctl", "stop", "-D", data.toString(), "-m", "fast");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The default on macOS and Windows leaves a commit in the drive's cache, which a power cut empties. */
    static String walSyncMethod(String system) {
        return switch (system) {
            case "Darwin" -> "fsync_writethrough";
            case "Windows" -> "fsync";
            default -> "fdatasync";
        };
    }

    /**
     * {@code initdb} writes the path of its own files into SQL. In a legacy code page, an accent there is not valid UTF-8.
     * So it gets the encoding that takes any bytes, and {@link #declareUtf8} follows.
     */
    private void create(Path passwordFile) throws IOException {
        binaries.run(
                "initdb",
                "--pgdata=" + data,
                "--username=postgres",
                "--auth=scram-sha-256",
                "--pwfile=" + passwordFile,
                "--locale=C",
                "--encoding=SQL_ASCII");
    }

    /** A new database holds only ASCII, which is UTF-8 already. A start that was cut short leaves this to the next. */
    private void declareUtf8() throws IOException {
        try (var connection = login.connect();
                var statement = connection.createStatement()) {
            statement.execute("""
                    update pg_database set encoding = pg_char_to_encoding('UTF8')
                    where encoding = pg_char_to_encoding('SQL_ASCII')""");
        } catch (SQLException e) {
            close();
            throw new IOException(
                    "PostgreSQL refuses the service (" + e.getMessage() + "). Its log is " + binaries.log());
        }
    }

    /** Gives its port. */
    private int launch() throws IOException {
        int port;
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        var settings = String.join(
                " -c ",
                "-p " + port,
                "listen_addresses=127.0.0.1",
                "unix_socket_directories=",
                "max_connections=300",
                "wal_sync_method=" + walSyncMethod(Binaries.SYSTEM));
        binaries.run("pg_ctl", "start", "-D", data.toString(), "-t", START_SECONDS, "-o", settings);
        return port;
    }

    /** Closes the folder to other users, unless it already holds someone's files. */
    private static Path prepare(Path home) throws IOException {
        var folder = Files.createDirectories(home).toRealPath();
        try (var files = Files.list(folder)) {
            if (files.findAny().isEmpty()
                    && folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
        }
        return folder;
    }

    private static String password(Path file) throws IOException {
        if (Files.notExists(file)) {
            var draft = Files.createTempFile(file.getParent(), "password", null);
            Files.writeString(draft, Seed.random().reveal(), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.move(draft, file);
        }
        return Files.readString(file).strip();
    }

    /** PostgreSQL would refuse it too, but would not say what to do. */
    private static void checkVersion(Path data) throws IOException {
        var file = data.resolve("PG_VERSION");
        var version = Files.exists(file) ? Files.readString(file).strip() : MAJOR_VERSION;
        if (!version.equals(MAJOR_VERSION)) {
            throw new IOException(
                    "it holds a PostgreSQL " + version + " database, and this Cubilete has PostgreSQL " + MAJOR_VERSION
                            + ". Run PostgreSQL " + version
                            + " on it and set QUARKUS_DATASOURCE_JDBC_URL, move its games with pg_dump,"
                            + " or set CUBILETE_DATA_DIR to another folder");
        }
    }
}
