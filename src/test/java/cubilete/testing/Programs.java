package cubilete.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Programs that the tests of the full profile need. Without one a test fails, and says which. */
public final class Programs {

    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private Programs() {}

    /** What goes before a command that refuses to run as root. */
    public static List<String> asPostgres() {
        return ROOT ? List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--init-groups") : List.of();
    }

    public static void signal(String name, long pid) throws IOException, InterruptedException {
        finish(new ProcessBuilder("sh", "-c", "kill -" + name + " " + pid));
    }

    public static void lendToPostgres(Path folder) throws IOException {
        if (ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
    }

    /** Runs a command to its end, and returns what it printed. */
    public static String finish(ProcessBuilder command) throws IOException, InterruptedException {
        var process = command.redirectErrorStream(true).start();
        var output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("%s: %s", command.command(), output).isZero();
        return output;
    }

    public static Path require(String name) {
        return require(find(name), name + " is not installed.");
    }

    /** The first of those found. {@code missing} says what to do if there is none. */
    public static Path require(Stream<Path> found, String missing) {
        return found.findFirst().orElseThrow(() -> new AssertionError(missing));
    }

    /** On the PATH, then in /usr/sbin, where Debian puts servers and which only root's PATH has. */
    public static Stream<Path> find(String... names) {
        var path = System.getenv().getOrDefault("PATH", "").split(File.pathSeparator);
        return Stream.concat(Stream.of(path), Stream.of("/usr/sbin"))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable);
    }
}
