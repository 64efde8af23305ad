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
import java.util.ArrayList;
import java.util.List;

/** PgBouncer in transaction mode, with its defaults but for a pool so small that every connection is shared. */
final class Pooler implements AutoCloseable {

    private final int port = Replica.freePort();
    private final Path program = Programs.require("pgbouncer");
    private final Path folder = Files.createTempDirectory("cubilete-pooler");
    private final Cluster cluster;
    private Process process;

    Pooler(Cluster cluster) throws IOException {
        this.cluster = cluster;
        Programs.lendToPostgres(folder);
        Files.writeString(folder.resolve("users"), "\"postgres\" \"" + login().password() + "\"\n");
        configure(cluster);
        start();
    }

    /** Transactions under way end where they began, and later ones go to that server. */
    void follow(Cluster promoted) throws IOException, InterruptedException {
        configure(promoted);
        Programs.signal("HUP", process.pid());
        await().atMost(Rig.PATIENCE)
                .until(() -> TestDatabase.execute(login(), "show port").equals(List.of(String.valueOf(promoted.port))));
    }

    private void configure(Cluster server) throws IOException {
        Files.writeString(folder.resolve("pgbouncer.ini"), """
                [databases]
                * = host=127.0.0.1 port=%d
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = scram-sha-256
                auth_file = users
                pool_mode = transaction
                default_pool_size = 5
                """.formatted(server.port, port));
    }

    DatabaseCredentials login() {
        return cluster.login("postgres", port);
    }

    void start() throws IOException {
        var command = new ArrayList<>(Programs.asPostgres());
        command.addAll(List.of(program.toString(), "pgbouncer.ini"));
        process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(new File("target/pooler.log")))
                .start();
        await().atMost(Rig.PATIENCE)
                .ignoreException(IllegalStateException.class)
                .until(() -> !TestDatabase.execute(login(), "select 1").isEmpty());
    }

    void kill() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    @Override
    public void close() throws InterruptedException {
        kill();
        org.assertj.core.util.Files.delete(folder.toFile());
    }
}
