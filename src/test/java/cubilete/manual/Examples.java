package cubilete.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Replica;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands in a page's {@code console} blocks. In what they show, … stands for any text, and lines may be wrapped. */
final class Examples {

    private static final Pattern CONSOLE = Pattern.compile("(?ms)^```console\n(.*?)^```");
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ (.*\n(?:> .*\n)*)((?:(?!\\$ ).*\n)*)");
    private static final String SEPARATOR = "=== next command ===";

    private Examples() {}

    /** All that have any. */
    static List<Path> pages() throws IOException {
        try (var manual = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md")), manual.sorted())
                    .filter(page -> page.toString().endsWith(".md")
                            && CONSOLE.matcher(read(page)).find())
                    .toList();
        }
    }

    /** {@code shell} runs a script, and returns what it printed. */
    static void check(Path page, Replica replica, UnaryOperator<String> shell) {
        var commands = CONSOLE.matcher(read(page))
                .results()
                .flatMap(block -> COMMAND.matcher(block.group(1)).results())
                .toList();
        var script = commands.stream()
                .map(command -> command.group(1).replace("\n> ", "\n") + "echo '" + SEPARATOR + "'\n")
                .collect(joining());
        var printed = shell.apply(script.replace("localhost:8080", "127.0.0.1:" + replica.port()))
                .split(SEPARATOR, -1);
        assertThat(commands).isNotEmpty();
        for (int i = 0; i < commands.size(); i++) {
            var shown = Stream.of(commands.get(i).group(2).replace("\n", "").split("…", -1))
                    .map(Pattern::quote)
                    .collect(joining(".*"));
            assertThat(printed[i].replaceAll("[\r\n]", ""))
                    .as(commands.get(i).group(1))
                    .matches(shown);
        }
    }

    /** With the same ends of lines, however git has checked it out. */
    static String read(Path page) {
        try {
            return Files.readString(page).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
