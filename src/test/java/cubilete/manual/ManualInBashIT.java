package cubilete.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Programs;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's examples, run by the programs that its readers have. */
class ManualInBashIT {

    @AutoClose
    private static Replica replica;

    @BeforeAll
    static void start() {
        replica = Replica.on(TestDatabase.create());
    }

    @ParameterizedTest
    @MethodSource("cubilete.manual.Examples#pages")
    void everyCommandPrintsWhatThePageShows(Path page, @TempDir Path folder) throws IOException {
        Programs.require("curl");
        Programs.require("python3");
        // Some commands write files.
        FileUtils.copyDirectory(
                new File("examples/python"), folder.resolve("examples/python").toFile());
        Examples.check(page, replica, script -> run("cd '" + folder + "'\n" + script, "bash"));
    }

    @Test
    void theCheckOfTheDicePassesFairGamesAndOnlyWithTheirCommitment() {
        var check = Examples.read(Path.of("docs/online.md"))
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
    void theChangeThatThePageOfTrialsSuggestsGainsWhatItSays() {
        var page = Examples.read(Path.of("docs/trials.md"));
        var change = page.split("```python\n", -1)[1].split("```", -1)[0];
        var starter = Examples.read(Path.of("examples/python/starter.py"))
                .replace("    dice = position", change + "    dice = position");

        var skill = Pattern.compile("this program +│ +(\\S+)")
                .matcher(run(starter, "python3", "-", "seed=demo"))
                .results();

        assertThat(page)
                .contains("rises to " + skill.findFirst().orElseThrow().group(1).replace('-', '−'));
    }

    private static String run(String input, String... command) {
        Programs.require(command[0]);
        try {
            var builder = new ProcessBuilder(command).redirectErrorStream(true);
            builder.environment().put("CUBILETE_URL", replica.url());
            var process = builder.start();
            try (var stdin = process.getOutputStream()) {
                stdin.write(input.getBytes(UTF_8));
            }
            return new String(process.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
