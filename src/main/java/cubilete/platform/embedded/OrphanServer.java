package cubilete.platform.embedded;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** After {@code kill -9} of the service its PostgreSQL lives on, and would block the next start. */
final class OrphanServer {

    private OrphanServer() {}

    static void stop(Path data, Binaries binaries) throws IOException {
        var pidFile = data.resolve("postmaster.pid");
        if (Files.notExists(pidFile)) {
            return;
        }
        // Its second line is the folder's path, in whatever encoding.
        boolean lives = Files.readAllLines(pidFile, ISO_8859_1).stream()
                .limit(1)
                .filter(line -> line.matches("\\d{1,10}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .anyMatch(process -> isOurs(process.info(), data, data.resolveSibling("bin")));
        if (lives) {
            binaries.run("pg_ctl", "stop", "-D", data.toString(), "-m", "fast");
        } else {
            Files.delete(pidFile);
        }
    }

    /** The number may be another program's by now. Windows tells a process's program, but not its arguments. */
    static boolean isOurs(ProcessHandle.Info process, Path data, Path binaries) {
        return process.commandLine().orElse("").contains("-D " + data + " ")
                || process.command()
                        .filter(program -> Path.of(program).startsWith(binaries))
                        .isPresent();
    }
}
