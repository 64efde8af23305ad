package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static cubilete.trial.Program.pathOf;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.platform.json.Json;
import cubilete.trial.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Stage.Shared.class)
class TrialPagesIT {
    @Test
    void aReportComesWhenItsTrialEndsWithItsMistakesAsDiceAndItsTotalsAsBars(Stage stage) {
        var trial = stage.api()
                .post(
                        "/generala/trials",
                        "{'name': '<b>Bot</b>', 'games': 50, 'seed': 'page', 'rules': {'rounds': 4}}");
        try (var student = stage.visitor()) {
            student.page.navigate("/#" + pathOf(trial));
            assertThat(student.find("h1")).hasText("<b>Bot</b>");
            assertThat(student.page.getByText("The program is at step 0.")).isVisible();

            var report = Program.SIXES.finish(stage.api(), trial).json().get("report");

            student.inspect(".histogram");
            assertThat(student.find(".verdict b"))
                    .hasText(String.format(
                            Locale.ROOT, "%.1f", report.get("expectedMean").asDouble()));
            assertThat(student.find("tbody th"))
                    .hasText(new String[] {"This program", "Easy bot", "Medium bot", "Optimal bot"});
            assertThat(student.find(".mistakes .lying .die")).hasCount(50);
            assertThat(student.find(".mistakes .lying .small-dice").first())
                    .hasAttribute(
                            "aria-label",
                            Json.toNumbers(report.at("/mistakes/0/position/dice")).stream()
                                    .map(String::valueOf)
                                    .collect(joining(", ")));
            assertThat(student.page.evaluate("""
                    () => {
                      const heights = [...document.querySelectorAll('.histogram rect')].map((bar) => bar.height.baseVal.value);
                      const most = Number(document.querySelectorAll('.histogram text')[1].textContent);
                      return Math.round(heights.reduce((sum, height) => sum + height) * most / Math.max(...heights));
                    }""")).as("the games in the bars").isEqualTo(50);

            student.tap(student.button("Español"));
            assertThat(student.page.getByText("Este programa")).isVisible();
            student.inspect(".mistakes");
            stage.api().delete(pathOf(trial)).expect(204);
            student.page.reload();
            assertThat(student.page.getByText("Esa prueba no existe.")).isVisible();
        }
    }

    @Test
    void aClubsRankingFollowsItsTrialsAndLeadsToTheirReports(Stage stage) throws IOException {
        var club = new Clubhouse(stage, "Class", "Juan", "W".repeat(40));
        var setup = "{'club': '" + club.id + "'}";
        try (var sara = club.visitor("Sara")) {
            sara.tap(sara.link("Standings"));
            sara.tap(sara.link("Ranking of the members’ programs"));
            assertThat(sara.page.getByText("No program has finished a trial here yet."))
                    .isVisible();

            Program.HASTY.play(club.as("W".repeat(40)), setup);
            Program.HASTY.play(club.as("Juan"), setup);

            sara.inspect("tbody tr:nth-child(2)");
            assertThat(sara.find("tbody td:first-child")).hasText(new String[] {"1", "1"});
            assertThat(sara.find("td.ranks").first()).hasText(Pattern.compile("−\\d+\\.\\d ±\\d\\.\\d"));
            var file = sara.page.waitForDownload(() -> sara.tap(sara.button("Download as CSV")));
            assertThat(Files.readString(file.path())).hasLineCount(4).contains(",Sara,,,0,,");
            sara.tap(sara.link("Juan"));
            assertThat(sara.find(".trial h1")).hasText("Juan");
            sara.inspect(".mistakes");
        }
    }
}
