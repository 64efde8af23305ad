package cubilete.bench;

import static org.awaitility.Awaitility.await;

import cubilete.testing.Programs;
import cubilete.testing.Replica;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** Basic Oca on boardgame.io, which keeps its games on the same PostgreSQL or only in memory. */
final class Peer implements AutoCloseable {

    /** Its packages are installed in a copy. */
    private static final File FOLDER =
            Path.of("target/bench/peer").toAbsolutePath().toFile();

    private final int port = Replica.freePort();
    private final Process server;

    /** With no {@code databaseUrl} it stores nothing. */
    private Peer(String databaseUrl) throws IOException, InterruptedException {
        var command = new ProcessBuilder("node", "peer-server.js", String.valueOf(port), databaseUrl)
                .directory(FOLDER)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(new File(FOLDER, "log")));
        command.environment().put("NODE_ENV", "production");
        server = command.start();
        await().atMost(Duration.ofMinutes(1))
                .ignoreExceptions()
                .untilAsserted(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
        // Node.js is warm much sooner than a JVM.
        play(10);
    }

    static void compare(Service service) throws Exception {
        FileUtils.copyDirectory(Service.LOAD.resolve("node").toFile(), FOLDER);
        Programs.finish(
                new ProcessBuilder("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund").directory(FOLDER));
        var login = Service.newDatabase(service.postgres);
        var url = login.url().replace("jdbc:postgresql://", "postgres://postgres:" + login.password() + "@");
        try (var stored = new Peer(url);
                var inMemory = new Peer("")) {
            var rates = Moves.inTurn(List.of(
                    () -> stored.play(Moves.SECONDS),
                    () -> Moves.Play.SOLO.on(service, Moves.CLIENTS, Moves.SECONDS),
                    () -> inMemory.play(Moves.SECONDS)));
            Moves.print(Moves.Play.SOLO.title, rates.get(1), rates.get(0), "boardgame.io on PostgreSQL");
            Moves.print("The same", rates.get(1), rates.get(2), "boardgame.io in memory");
        }
    }

    private Moves.Rate play(int seconds) throws IOException, InterruptedException {
        return Moves.node(new File(FOLDER, "peer-play.js"), Moves.CLIENTS, seconds, port);
    }

    @Override
    public void close() {
        server.destroy();
    }
}
