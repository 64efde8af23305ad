package cubilete.platform.embedded;

import cubilete.dice.Seed;
import cubilete.platform.db.DatabaseCredentials;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;

/** The service's own PostgreSQL. The library is made for tests, so each default that loses data is set otherwise. */
public final class EmbeddedDatabase implements AutoCloseable {

    /** Of the binaries that pom.xml names. */
    public static final String MAJOR_VERSION = "18";

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final FileChannel lock;
    private final EmbeddedPostgres postgres;
    private final DatabaseCredentials login;

    private EmbeddedDatabase(FileChannel lock, EmbeddedPostgres postgres, String password) {
        this.lock = lock;
        this.postgres = postgres;
        login = new DatabaseCredentials(
                "jdbc:postgresql://127.0.0.1:" + postgres.getPort() + "/postgres", "postgres", password);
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
            checkVersion(folder.resolve("data"));
            OrphanServer.stop(folder.resolve("data"), folder.resolve("bin"));
            var password = password(folder.resolve("password"));
            return new EmbeddedDatabase(lock, launch(folder, password), password);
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
            postgres.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static EmbeddedPostgres launch(Path folder, String password) throws IOException {
        var log = folder.resolve("postgres.log");
        var binaries = Files.createDirectories(folder.resolve("bin"));
        try {
            return EmbeddedPostgres.builder()
                    .setDataDirectory(folder.resolve("data"))
                    .setOverrideWorkingDirectory(binaries.toFile())
                    .setCleanDataDirectory(false)
                    .setRegisterShutdownHook(false)
                    .setServerConfig("fsync", "on")
                    .setServerConfig("synchronous_commit", "on")
                    .setServerConfig("listen_addresses", "127.0.0.1")
                    .setServerConfig("unix_socket_directories", "")
                    // These become flags of initdb.
                    .setLocaleConfig("locale", "C")
                    .setLocaleConfig("auth", "scram-sha-256")
                    .setLocaleConfig("pwfile", folder.resolve("password").toString())
                    .setConnectConfig("password", password)
                    .setPGStartupWait(PATIENCE)
                    .setOutputRedirector(ProcessBuilder.Redirect.appendTo(log.toFile()))
                    .start();
        } catch (IOException e) {
            throw new IOException("PostgreSQL did not start. " + log + " says why", e);
        } finally {
            // The library opens this folder to everyone.
            restrict(binaries, "rwx------");
        }
    }

    /** Closes the folder to other users, unless it already holds someone's files. */
    private static Path prepare(Path home) throws IOException {
        var folder = Files.createDirectories(home).toRealPath();
        try (var files = Files.list(folder)) {
            if (files.findAny().isEmpty()) {
                restrict(folder, "rwx------");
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

    /** PostgreSQL would refuse it too, but the library would wait a minute for it to change its mind. */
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

    private static void restrict(Path path, String mode) throws IOException {
        if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
        }
    }
}
