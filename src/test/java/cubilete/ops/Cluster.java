package cubilete.ops;

import static org.awaitility.Awaitility.await;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Programs;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** A throwaway cluster of the system's PostgreSQL, with its defaults: fsync and synchronous commits are on. */
public final class Cluster implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    public final int port = Replica.freePort();

    private final Path binaries = binaries();
    private final Path folder = Files.createTempDirectory("cubilete-cluster");
    private final String password;
    private Process server;

    Cluster() throws IOException, InterruptedException {
        this(UUID.randomUUID().toString(), "");
    }

    /** {@code settings} are lines for {@code postgresql.conf}. */
    public Cluster(String password, String settings) throws IOException, InterruptedException {
        this.password = password;
        Programs.lendToPostgres(folder);
        Files.writeString(folder.resolve("password"), password);
        run(
                "initdb",
                "-D",
                "data",
                "-E",
                "UTF8",
                "--locale=C",
                "-A",
                "scram-sha-256",
                "--pwfile=password",
                "-U",
                "postgres",
                "--no-sync");
        Files.writeString(file("postgresql.conf"), settings, StandardOpenOption.APPEND);
        start();
    }

    /** A standby that streams from that primary. */
    Cluster(Cluster primary) throws IOException, InterruptedException {
        password = primary.password;
        Programs.lendToPostgres(folder);
        run("pg_basebackup", "-p", String.valueOf(primary.port), "-D", "data", "-R", "--checkpoint=fast", "--no-sync");
        start();
    }

    /** One URL for both, with this one first. */
    DatabaseCredentials loginOr(Cluster other) {
        return new DatabaseCredentials(
                "jdbc:postgresql://127.0.0.1:" + port + ",127.0.0.1:" + other.port + "/postgres", "postgres", password);
    }

    public List<String> execute(String sql) {
        return TestDatabase.execute(login("postgres"), sql);
    }

    public void set(String setting, String value) {
        execute("alter system set " + setting + " = '" + value + "'");
        execute("select pg_reload_conf()");
        await().atMost(PATIENCE).until(() -> execute("show " + setting).equals(List.of(value)));
    }

    void endSessions() {
        execute(
                "select pg_terminate_backend(pid) from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()");
    }

    /** Waits until this standby has all that the primary has now. */
    void catchUpWith(Cluster primary) {
        var end = primary.execute("select pg_current_wal_flush_lsn()").get(0);
        await("the standby")
                .atMost(PATIENCE)
                .ignoreException(IllegalStateException.class)
                .until(() -> execute("select pg_last_wal_replay_lsn() >= '" + end + "'")
                        .equals(List.of("t")));
    }

    void promote() throws IOException, InterruptedException {
        run("pg_ctl", "-D", "data", "promote", "-w");
    }

    void stop() throws IOException, InterruptedException {
        run("pg_ctl", "-D", "data", "stop", "-m", "fast");
        server.waitFor();
    }

    /** Comes back read-only, as an old primary does once it is made a standby. */
    void startAsStandby() throws IOException {
        Files.writeString(file("standby.signal"), "");
        start();
    }

    public Path file(String name) {
        return folder.resolve("data").resolve(name);
    }

    public DatabaseCredentials login(String database) {
        return login(database, port);
    }

    DatabaseCredentials login(String database, int throughPort) {
        return new DatabaseCredentials(
                "jdbc:postgresql://127.0.0.1:" + throughPort + "/" + database, "postgres", password);
    }

    /** Runs one of PostgreSQL's programs against this cluster, in its folder, and returns what it printed. */
    public String run(String program, String... arguments) throws IOException, InterruptedException {
        return Programs.finish(command(program, arguments));
    }

    public void start() throws IOException {
        await().atMost(PATIENCE).ignoreException(IllegalStateException.class).until(() -> {
            // After a crash it refuses to start until the last of the old processes has gone.
            if (server == null || !server.isAlive()) {
                server = command("postgres", "-D", "data", "-h", "127.0.0.1", "-k", "")
                        .redirectOutput(ProcessBuilder.Redirect.appendTo(new File("target/cluster.log")))
                        .start();
            }
            return TestDatabase.execute(login("postgres"), "show fsync").equals(List.of("on"));
        });
    }

    /** {@code kill -9} of all its processes at one moment. */
    public void crash() throws IOException, InterruptedException {
        freeze();
        server.children().forEach(ProcessHandle::destroyForcibly);
        server.destroyForcibly().waitFor();
    }

    void freeze() throws IOException, InterruptedException {
        signal("STOP");
    }

    void thaw() throws IOException, InterruptedException {
        signal("CONT");
    }

    @Override
    public void close() throws IOException, InterruptedException {
        if (server.isAlive()) {
            thaw();
            run("pg_ctl", "-D", "data", "stop", "-m", "immediate");
        }
        org.assertj.core.util.Files.delete(folder.toFile());
    }

    /** The server first, so that it starts no child unseen. A child may have ended meanwhile. */
    private void signal(String name) throws IOException, InterruptedException {
        Programs.signal(name, server.pid());
        var children =
                server.children().map(child -> String.valueOf(child.pid())).toList();
        new ProcessBuilder("sh", "-c", "kill -" + name + " " + String.join(" ", children))
                .start()
                .waitFor();
    }

    private ProcessBuilder command(String program, String... arguments) {
        var words = new ArrayList<>(Programs.asPostgres());
        words.add(binaries.resolve(program).toString());
        words.addAll(List.of(arguments));
        var command = new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true);
        var variables = command.environment();
        variables.keySet().removeIf(name -> name.startsWith("PG"));
        variables.put("PGHOST", "127.0.0.1");
        variables.put("PGPORT", String.valueOf(port));
        variables.put("PGUSER", "postgres");
        variables.put("PGPASSWORD", password);
        return command;
    }

    public static boolean hasLibrary(String name) throws IOException, InterruptedException {
        var folder = Programs.finish(
                new ProcessBuilder(binaries().resolve("pg_config").toString(), "--pkglibdir"));
        return Files.exists(Path.of(folder.strip(), name + ".so"));
    }

    private static Path binaries() {
        var debian = Optional.ofNullable(new File("/usr/lib/postgresql").listFiles()).stream()
                .flatMap(Stream::of)
                .sorted(Comparator.reverseOrder())
                .map(version -> version.toPath().resolve("bin"));
        var found = Stream.concat(debian, Programs.find("initdb").map(Path::getParent))
                .filter(bin -> Stream.of("initdb", "postgres", "pg_dump")
                        .map(bin::resolve)
                        .allMatch(Files::isExecutable));
        return Programs.require(found, "PostgreSQL is not installed.");
    }
}
