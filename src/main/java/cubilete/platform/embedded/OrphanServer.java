package cubilete.platform.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** After {@code kill -9} of the service its PostgreSQL lives on, and would block the next start. */
final class OrphanServer {

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private OrphanServer() {}

    static void stop(Path data, Path binaries) throws IOException {
        var pidFile = data.resolve("postmaster.pid");
        if (Files.notExists(pidFile)) {
            return;
        }
        var orphan = Files.readAllLines(pidFile).stream()
                .limit(1)
                .filter(line -> line.matches("\\d{1,10}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .filter(process -> isOurs(process.info(), data, binaries))
                .findFirst();
        if (orphan.isEmpty()) {
            Files.delete(pidFile);
            return;
        }
        if (orphan.get().supportsNormalTermination()) {
            orphan.get().destroy();
        } else {
            // Windows has no signal that asks a process to stop, so pg_ctl has a way of its own.
            var control = Path.of(orphan.get().info().command().orElseThrow()).resolveSibling("pg_ctl");
            new ProcessBuilder(control.toString(), "stop", "-D", data.toString(), "-m", "fast", "-s")
                    .inheritIO()
                    .start();
        }
        awaitRemoval(pidFile);
    }

    /** The number may be another program's by now. Windows tells a process's program, but not its arguments. */
    static boolean isOurs(ProcessHandle.Info process, Path data, Path binaries) {
        return process.commandLine().orElse("").contains("-D " + data + " ")
                || process.command()
                        .filter(program -> Path.of(program).startsWith(binaries))
                        .isPresent();
    }

    /** The file tells more than the process, which stays on as a zombie where nothing reaps it. */
    private static void awaitRemoval(Path pidFile) throws IOException {
        long start = System.nanoTime();
        while (Files.exists(pidFile)) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new IOException("its last PostgreSQL will not stop. End the process named in " + pidFile);
            }
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
    }
}
