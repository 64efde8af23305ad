package cubilete;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Programs;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the examples of the README and the manual. In what they show, … stands for any text, and lines may be wrapped. */
class ManualIT {

    private static final Pattern CONSOLE = Pattern.compile("(?ms)^```console\n(.*?)^```");
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ (.*\n(?:> .*\n)*)((?:(?!\\$ ).*\n)*)");
    private static final String SEPARATOR = "=== next command ===";

    private static Replica replica;

    @BeforeAll
    static void start() {
        replica = Replica.on(TestDatabase.create());
    }

    @AfterAll
    static void stop() {
        replica.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/api.md", "docs/clubs.md", "docs/online.md", "docs/rules.md"})
    void everyCommandPrintsWhatThePageShows(String page) throws Exception {
        Programs.require("curl");
        var commands = CONSOLE.matcher(Files.readString(Path.of(page)))
                .results()
                .flatMap(block -> COMMAND.matcher(block.group(1)).results())
                .toList();
        var script = commands.stream()
                .map(command -> command.group(1).replace("\n> ", "\n") + "echo '" + SEPARATOR + "'\n")
                .collect(joining());
        var printed = run(script.replace("localhost:8080", "127.0.0.1:" + replica.port()), "bash")
                .split(SEPARATOR + "\n", -1);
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

    @Test
    void theCheckOfTheDicePassesFairGamesAndOnlyWithTheirCommitment() throws Exception {
        Programs.require("python3");
        var check = Files.readString(Path.of("docs/online.md"))
                .split("```python\n", -1)[1]
                .split("```", -1)[0];
        var api = replica.api();
        var generala = api.create("generala", "{'players': ['Sara'], 'bots': ['easy', 'medium', 'easy']}");
        api.post(generala + "/roll", "{'entropy': 'ñandú:1'}").expect(200);
        api.post(generala + "/resign").expect(200);
        for (var game : List.of(generala, api.create("oca", "{'bots': ['easy', 'easy'], 'rules': {'dieFaces': 7}}"))) {
            var commitment = api.get(game).at("/fairness/commitment");
            assertThat(run(check, "python3", "-", replica.url() + game, commitment))
                    .isEqualTo("The dice are fair\n");
            assertThat(run(check, "python3", "-", replica.url() + game, "00")).contains("AssertionError");
        }
    }

    @Test
    void theRulesPageShowsEachBoardAsTheServiceDrawsIt() throws IOException {
        var page = Files.readString(Path.of("docs/rules.md"));
        for (var preset : List.of("kata", "spanish", "classic")) {
            var drawn = replica.api()
                    .inText()
                    .post("/oca", "{'rules': {'preset': '" + preset + "'}}")
                    .text();
            assertThat(page)
                    .contains(drawn.lines()
                            .filter(line -> line.matches("│.*\\d.*"))
                            .collect(joining("\n", "┐\n", "\n└")));
        }
    }

    @Test
    void theContractAndItsExplorerAreServed() throws Exception {
        Programs.require("curl");
        assertThat(run("", "curl", "-s", replica.url() + "/q/openapi"))
                .contains("openapi: 3.0.3", "/generala/{id}/roll");
        assertThat(run("", "curl", "-sL", replica.url() + "/q/swagger-ui")).contains("swagger-ui-bundle.js");
    }

    private static String run(String input, String... command) throws IOException, InterruptedException {
        var process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (var stdin = process.getOutputStream()) {
            stdin.write(input.getBytes(UTF_8));
        }
        var printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return printed;
    }
}
